import {
  currencyIn,
  openCell,
  quoted,
  readDate,
  readNumber,
  SCALAR_LENGTH,
  type DateOrder,
  type DecimalMark,
} from '@objectsmith/cells';
import { Fault, type FieldDescription } from '@objectsmith/engine';
import { fieldTraits, type ImportOptions } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import { twoCurrencies } from '../files/unreadable.js';
import type { CellSource } from './cell-source.js';
import { TwoReadings, type Sighting } from './two-readings.js';

const ISO_DATE = /^\d{4}-\d\d-\d\d(?:$|T.*Z$)/;

/** What all the columns of a file share. */
export interface FileSetting {
  isCsv: boolean;
  options: ImportOptions;
  warn: (message: string, topic?: string) => void;
}

/** What a column's cells, all of them, say about how they are to be read. */
export class ColumnSurvey {
  isFilled = false;
  /** Whether it holds nothing but whole numbers, as the row numbers that R and pandas write. */
  isCounting = true;
  /** The column's sum with each decimal mark. */
  readonly sums = { point: 0, comma: 0 };
  readonly #marks = new TwoReadings<DecimalMark>('decimal', ['point', 'comma']);
  readonly #orders = new TwoReadings<DateOrder>('dateOrder', ['dmy', 'mdy']);
  #currency: string | undefined;
  /** The marks in the numbers that have two readings. */
  readonly #doubtfulMarks = new Set<string>();
  /** Whether a date that has two readings lacks dots. */
  #hasSlashes = false;

  constructor(
    readonly header: string,
    /** Null for a column that is left out, and absent for an unknown one. */
    readonly field: FieldDescription | null | undefined,
    readonly source: CellSource,
    private readonly file: FileSetting,
  ) {}

  /** Whether it holds values, and nothing says where they go. */
  get isUnknown(): boolean {
    return this.field === undefined && this.isFilled;
  }

  note(record: Row): void {
    const { row, line } = record;
    const cell = this.source.cellIn(record) ?? null;
    if (cell === null || cell === '') return;
    this.isFilled = true;
    const { field } = this;
    if (!field) {
      this.isCounting &&= typeof cell === 'string' && /^\d+$/.test(cell);
      return;
    }
    const { holds, calendar, isText } = fieldTraits(field);
    if (holds !== 'number' && !calendar && !isText) return;
    const opened = openCell(cell, field, this.file.isCsv);
    if (opened instanceof Fault) return;
    const place = (): string => (line ? `line ${line}` : `row ${row}`);
    if (opened === null && typeof cell === 'string' && cell.trim() !== '') {
      this.#warn(() => ({ text: cell, place: place() }), 'blank', 'Such cells are read as blank.');
    }
    for (const member of Array.isArray(opened) ? opened : [opened]) {
      const isDigits = typeof member === 'number' && holds !== 'number';
      if (typeof member === 'number') {
        this.sums.point += member;
        this.sums.comma += member;
      }
      if (typeof member !== 'string' && !isDigits) continue;
      const text = String(member).trim();
      if (text.length > SCALAR_LENGTH) continue;
      const sighting = (): Sighting => ({ text, place: place() });
      if (holds === 'number') this.#noteNumber(text, field, sighting);
      else if (calendar) this.#noteDate(text, calendar === 'moment', sighting);
      else if (/^\d[.,]\d+E\+\d\d$/.test(text)) {
        this.#warn(sighting, 'power', 'A spreadsheet may have rounded a long code to this.');
      }
    }
  }

  /** The decimal mark that the column's own cells prove. */
  get provenMark(): DecimalMark | undefined {
    return this.#marks.proven(this.header);
  }

  /** `fileMark` is what the other columns agree on; `isPlain`, that commas or JSON frame the cells. */
  decimalMark(fileMark: DecimalMark | undefined, isPlain: boolean): DecimalMark {
    const { ambiguous } = this.#marks;
    const mark = this.file.options.decimal ?? this.provenMark ?? fileMark;
    if (mark !== undefined || !ambiguous) return mark ?? 'point';
    // Both the file and the field must speak for it: 1.234 needs three decimals, and 1,234 must not allow them.
    const fitting = (this.field?.scale ?? 3) < 3 ? ',' : '.';
    if (!isPlain || [...this.#doubtfulMarks].join('') !== fitting) {
      throw this.#marks.unsettled(this.header, ambiguous);
    }
    this.#warn(() => ambiguous, 'mark', 'The point is read as the decimal mark; see "decimal".');
    return 'point';
  }

  dateOrder(): DateOrder {
    const { ambiguous } = this.#orders;
    const order = this.file.options.dateOrder ?? this.#orders.proven(this.header);
    if (order !== undefined || !ambiguous) return order ?? 'dmy';
    // No locale puts the month first between dots.
    if (this.#hasSlashes) throw this.#orders.unsettled(this.header, ambiguous);
    this.#warn(() => ambiguous, 'order', 'Dates with dots are read day first; see "dateOrder".');
    return 'dmy';
  }

  #noteNumber(text: string, field: FieldDescription, sighting: () => Sighting): void {
    const [point, comma] = [readNumber(text, 'point', field), readNumber(text, 'comma', field)];
    this.#marks.note(point, comma, sighting);
    this.sums.point += point ?? 0;
    this.sums.comma += comma ?? 0;
    if ((point ?? comma) === undefined) return;
    if (point !== undefined && comma !== undefined && point !== comma) {
      this.#doubtfulMarks.add(/\d[,，]\d/.test(text) ? ',' : '.');
    }
    const currency = currencyIn(text);
    if (currency !== undefined && currency !== (this.#currency ??= currency)) {
      throw twoCurrencies(this.header, [this.#currency, currency], sighting().place);
    }
  }

  #noteDate(text: string, hasTime: boolean, sighting: () => Sighting): void {
    if (ISO_DATE.test(text) && (!hasTime || text.endsWith('Z'))) return;
    const { dateOrder, timeZone } = this.file.options;
    const dayFirst = readDate(text, dateOrder ?? 'dmy');
    const monthFirst = dateOrder ? dayFirst : readDate(text, 'mdy');
    this.#orders.note(dayFirst?.day, monthFirst?.day, sighting);
    this.#hasSlashes ||= dayFirst?.day !== monthFirst?.day && !/^\d+\. ?\d+\./.test(text);
    const reading = dayFirst ?? monthFirst;
    if (reading?.assumed === 'century') {
      this.#warn(sighting, 'century', 'Years of two digits are read as 1930 to 2029.');
    } else if (reading?.assumed === 'serial') {
      this.#warn(sighting, 'serial', "Numbers are read as a spreadsheet's days since 1900.");
    }
    if (reading && hasTime && !reading.zone && timeZone === undefined) {
      this.#warn(sighting, 'zone', 'Times without a zone are read as UTC; see "timeZone".');
    }
  }

  #warn(sighting: () => Sighting, topic: string, message: string): void {
    const { text, place } = sighting();
    this.file.warn(
      `The column ${quoted(this.header)} has ${quoted(text)} in ${place}. ${message}`,
      `${topic} ${this.header}`,
    );
  }
}
