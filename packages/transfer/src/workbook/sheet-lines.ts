import { quoted } from '@objectsmith/cells';
import type { FieldDescription } from '@objectsmith/engine';
import { fieldTraits, guardFormula } from '@objectsmith/spec';
import type { Line } from '../files/row-sieve.js';
import type { TableSource } from '../files/table.js';
import { twoCurrencies } from '../files/unreadable.js';
import type { StoredCell, StoredRow } from './stored-rows.js';
import { textsOf, type Workbook } from './workbook.js';

const MERGED =
  'is merged with the cell above, so it may count once or in each row. Unmerge it, and give each row its own number';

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

  /** Whether a column's header names a field. */
  readonly hasField = (column: number): boolean => this.#fields[column] !== undefined;

  /** `stored` has the row's cells, and the merged ones that reach down into it. */
  read({ line, cells: own }: StoredRow, stored: readonly StoredCell[]): Line {
    const ownCells = stored === own ? undefined : new Set(own);
    const readings = this.workbook.read(stored, this.#fields);
    let faults: Line['faults'];
    for (const cell of stored) {
      const [column, kind, , style] = cell;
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
      if (fieldTraits(field).holds !== 'number') continue;
      if (ownCells?.has(cell) === false) (faults ??= {})[column] = MERGED;
      if (kind === 'number' || kind === 'result') {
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
