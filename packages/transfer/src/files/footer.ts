import type { Row } from './row-queue.js';

/** More lines than this are taken for records. */
const MOST_LINES = 30;

/** Holds back lone cells below a blank line, since reports end in such notes. If a full row follows, they were rows too. */
export class Footer {
  /** At the end of the file, these are its notes. */
  readonly held: Row[] = [];
  #blanks = 0;

  blankLine(): void {
    this.#blanks++;
  }

  /** The rows that are now known to be records. `cells` is how many the line had, blank ones too. */
  pass(row: Row, cells: readonly string[]): Row[] {
    // A spreadsheet pads every line, so there a record with one value looks the same.
    const isApart = this.held.length > 0 || this.#blanks >= (cells.length === 1 ? 1 : 2);
    this.#blanks = 0;
    const isNote = isApart && row.row > 1 && !cells.slice(1).some(Boolean);
    this.held.push(row);
    return isNote && this.held.length <= MOST_LINES ? [] : this.held.splice(0);
  }
}
