import { cellKindOf } from '@objectsmith/cells';
import type { ValueRules } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import type { Archive } from './archive.js';
import type { CellStyles } from './cell-styles.js';
import { showsDate } from './number-format.js';
import type { Contents, Sheet } from './read-contents.js';
import { readNumeric, type Reading } from './read-numeric.js';
import { tooLarge } from './refusals.js';
import { serialOfIso } from './serial-dates.js';
import type { SharedStrings } from './shared-strings.js';
import { storedRows, type StoredCell, type StoredRow } from './stored-rows.js';
import { cellTooLarge } from './walk-xml.js';

const UNWORKED: Reading = {
  value: '#FORMULA',
  fault:
    'is a formula that has no result yet. Open the workbook in a spreadsheet program, and save it again',
};

/** An open workbook. */
export class Workbook {
  /** The length of all that has been read of its cells. */
  #length = 0;

  constructor(
    private readonly archive: Archive,
    readonly contents: Contents,
    private readonly strings: SharedStrings,
    readonly styles: CellStyles,
  ) {}

  rows(sheet: Sheet, onMerge?: (range: string) => void): AsyncGenerator<StoredRow[]> {
    return storedRows(this.archive.text(sheet.path), onMerge);
  }

  /**
   * The cells of a row by their columns, each read for its column's field. One text may stand in any number of
   * cells, so a workbook may give only as much as the largest CSV file.
   */
  read(
    cells: readonly StoredCell[],
    fields: readonly (ValueRules | undefined)[] = [],
  ): (Reading | undefined)[] {
    const width = Math.max(fields.length, (cells.at(-1)?.[0] ?? -1) + 1);
    const readings = new Array<Reading | undefined>(width).fill(undefined);
    let length = width;
    for (const cell of cells) {
      const { value } = (readings[cell[0]] = this.#read(cell, fields[cell[0]]));
      if ((length += typeof value === 'string' ? value.length : 1) > LIMITS.bodyBytes) {
        throw cellTooLarge();
      }
    }
    if ((this.#length += length) > LIMITS.importBytes) {
      throw tooLarge(`holds more than ${LIMITS.importBytes / 1024 / 1024} MB of values`);
    }
    return readings;
  }

  #read([, kind, text, style]: StoredCell, field: ValueRules | undefined): Reading {
    const { is1904, isUncalculated } = this.contents;
    switch (kind) {
      case 'shared':
      case 'text': {
        const whole = kind === 'shared' ? this.strings.get(Number(text)) : text;
        // As in CSV, where only a cell of several lines has quotes to keep its spaces.
        const keepsSpaces = this.styles.isLiteral(style) || /[\r\n]/.test(whole);
        return { value: keepsSpaces ? whole : whole.trim() };
      }
      case 'number':
      case 'result': {
        const isResult = kind === 'result';
        // Libraries that cannot work a formula out write 0, and ask the spreadsheet to do it.
        if (isResult && isUncalculated && text === '0') return UNWORKED;
        return readNumeric({ text, format: this.styles.formatOf(style), isResult, is1904 }, field);
      }
      case 'boolean': {
        const word = String(text === '1' || text === 'true');
        return { value: field && cellKindOf(field).form === 'json' ? word : word.toUpperCase() };
      }
      case 'iso': {
        const [serial, format] = [serialOfIso(text), this.styles.formatOf(style)];
        if (serial === undefined || !showsDate(format)) return { value: text };
        return readNumeric({ text: String(serial), format, isResult: false, is1904: false }, field);
      }
      case 'error':
        return { value: text, fault: `is the error ${text.slice(0, 20)}. Mend or clear the cell` };
      case 'unworked':
        return UNWORKED;
    }
  }
}

/** What some readings show. */
export function textsOf(readings: readonly (Reading | undefined)[]): string[] {
  return readings.map((reading) => String(reading?.value ?? ''));
}
