import type { SqlValue } from './connection.js';

const CELL_BYTES = 8;

/**
 * Gathers rows until they take more than so many bytes. The last one then only shows that there are
 * more, so it takes two at the least: whoever pages through them always gets on.
 */
export class BoundedRows {
  readonly rows: SqlValue[][] = [];
  bytes = 0;

  constructor(private readonly maxBytes: number) {}

  get isFull(): boolean {
    return this.bytes > this.maxBytes && this.rows.length > 1;
  }

  add(row: SqlValue[]): this {
    this.rows.push(row);
    for (const value of row) {
      this.bytes += CELL_BYTES + (typeof value === 'string' ? value.length : 0);
    }
    return this;
  }

  addAll(rows: readonly SqlValue[][]): this {
    for (const row of rows) this.add(row);
    return this;
  }
}
