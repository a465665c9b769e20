import { MAX_COLUMNS } from '../files/table.js';
import { tooLarge } from './refusals.js';
import { placeOf, SHEET_LIMITS } from './sheet-limits.js';
import type { StoredCell, StoredRow } from './stored-rows.js';

const MOST = 200_000;

/** A range that spans several rows. Its value is in its first cell. */
interface Span {
  top: number;
  bottom: number;
  column: number;
}

/** The merged cells of a sheet. */
export class Merges {
  readonly #spans: Span[] = [];
  /** For each line, the most columns that one of its cells spans. */
  readonly #widths = new Uint16Array(SHEET_LIMITS.rows + 1);

  readonly add = (range: string): void => {
    const [first, last = first] = range.split(':', 2).map(placeOf);
    if (!first || !last) return;
    const { line: top, column } = first;
    this.#widths[top] = Math.max(this.#widths[top] ?? 0, last.column - column + 1);
    if (last.line > top && column < MAX_COLUMNS) {
      if (this.#spans.push({ top, bottom: last.line, column }) > MOST) {
        throw tooLarge(`has more than ${MOST} merged cells`);
      }
    }
  };

  widthIn(line: number): number {
    return this.#widths[line] ?? 0;
  }

  /** The last line that the cells of a line reach down to, in some of its columns. */
  bottomOf(line: number, counts: (column: number) => boolean): number {
    return this.#spans
      .filter(({ top, column }) => top <= line && counts(column))
      .reduce((last, { bottom }) => Math.max(last, bottom), line);
  }

  /** Gives a function for a sheet's rows in their order. It adds the cells that reach down into a row, as the sheet shows them. */
  filler(): (row: StoredRow) => StoredCell[] {
    const spans = this.#spans.sort((a, b) => a.top - b.top);
    const open = new Map<number, { bottom: number; cell: StoredCell }>();
    let next = 0;
    return ({ line, cells }) => {
      if (open.size === 0 && (spans[next]?.top ?? Infinity) > line) return cells;
      const shown = new Map(cells.map((cell) => [cell[0], cell]));
      for (const [column, { bottom, cell }] of open) {
        if (bottom < line) open.delete(column);
        else shown.set(column, cell);
      }
      for (let span; (span = spans[next]) && span.top <= line; next++) {
        const cell = span.top === line ? shown.get(span.column) : undefined;
        if (cell) open.set(span.column, { bottom: span.bottom, cell });
      }
      return [...shown.values()].sort((a, b) => a[0] - b[0]);
    };
  }
}
