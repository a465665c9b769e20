import { guardFormula, quoted } from '@objectsmith/cells';
import type { FieldDescription } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import type { Line } from '../files/row-sieve.js';
import type { TableSource } from '../files/table.js';
import { twoCurrencies } from '../files/unreadable.js';
import type { StoredCell } from './stored-rows.js';
import { textsOf, type Workbook } from './workbook.js';

/** Reads the rows below a sheet's header, each cell for the field of its column. */
export class SheetLines {
  readonly #fields: (FieldDescription | undefined)[];
  readonly #currencies = new Map<number, string>();

  constructor(
    private readonly workbook: Workbook,
    private readonly headers: readonly string[],
    private readonly source: TableSource,
  ) {
    this.#fields = headers.map((header) => source.fieldOf(header, headers));
  }

  read(line: number, stored: readonly StoredCell[]): Line {
    const readings = this.workbook.read(stored, this.#fields);
    let faults: Line['faults'];
    for (const [column, kind, , style] of stored) {
      const [field, header = ''] = [this.#fields[column], this.headers[column]];
      const { value, fault, roundedFrom } = readings[column] ?? {};
      if (fault !== undefined) (faults ??= {})[column] = fault;
      if (!field || field.serverOwned) continue;
      if (roundedFrom !== undefined) {
        const example = fieldTraits(field).isSecret ? '' : `${roundedFrom} to ${String(value)} `;
        this.source.warn(
          `The column ${quoted(header)} holds more digits than it shows. They are rounded, as ${example}in line ${line}.`,
          `rounded ${header}`,
        );
      }
      if ((kind === 'number' || kind === 'result') && fieldTraits(field).holds === 'number') {
        this.#noteCurrency(column, this.workbook.styles.formatOf(style).currency, line);
      }
    }
    // The reader of cells takes a CSV file's guards off, and a workbook's text has none.
    const cells = readings.map((reading) => {
      const value = reading?.value ?? '';
      return typeof value === 'string' ? guardFormula(value) : value;
    });
    return { line, texts: textsOf(readings), cells, faults };
  }

  #noteCurrency(column: number, currency: string | undefined, line: number): void {
    if (currency === undefined) return;
    const first = this.#currencies.get(column) ?? currency;
    if (first !== currency) {
      throw twoCurrencies(this.headers[column] ?? '', [first, currency], `line ${line}`);
    }
    this.#currencies.set(column, currency);
  }
}
