import { quoted } from '@objectsmith/cells';
import { fieldTraits, SECRET_MASK, type Json } from '@objectsmith/spec';
import type { Column } from '../columns/settle-columns.js';
import type { Row } from '../files/row-queue.js';

/** Keeps a file's secrets out of the report on its import. */
export class SecretCells {
  readonly #columns: readonly Column[];
  readonly #leftEmpty = new Set<Column>();

  constructor(columns: readonly Column[]) {
    this.#columns = columns.filter(({ field }) => fieldTraits(field).isSecret);
  }

  /** A new record has no secret that a mask could stand for. */
  noteCreated(values: ReadonlyMap<string, Json>): void {
    for (const column of this.#columns) {
      if (values.get(column.field.name) === SECRET_MASK) this.#leftEmpty.add(column);
    }
  }

  warnings(hasBadRows: boolean): string[] {
    return [
      ...[...this.#leftEmpty].map(
        ({ header }) =>
          `The column ${quoted(header)} holds ${SECRET_MASK} in place of secrets, so new records get none. Enter them again.`,
      ),
      ...(hasBadRows ? this.#columns : []).map(
        ({ header }) =>
          `The file of bad rows has no secrets. Fill in its column ${quoted(header)} again.`,
      ),
    ];
  }

  /** A row's values, to be shown. */
  preview(values: ReadonlyMap<string, Json>): Map<string, Json> {
    const shown = new Map(values);
    for (const { field } of this.#columns) {
      if (isFilled(values.get(field.name))) shown.set(field.name, SECRET_MASK);
    }
    return shown;
  }

  /** A row, to be given back. With too many cells, a secret may have slipped into any later one. */
  masked(row: Row): Row {
    const hides = (at: number): boolean =>
      this.#columns
        .flatMap(({ source }) => source.indexes())
        .some((index) => at === index || (row.fault !== undefined && at > index));
    const cells = structuredClone(row.cells);
    for (const at of Object.keys(cells).map(Number)) {
      if (hides(at) && isFilled(cells[at])) cells[at] = SECRET_MASK;
    }
    return { ...row, cells };
  }
}

function isFilled(cell: Json | undefined): boolean {
  return (cell ?? '') !== '';
}
