import { fieldTraits } from '@objectsmith/spec';
import { Footer } from './footer.js';
import type { Row } from './row-queue.js';
import { MAX_COLUMNS, type TableSource } from './table.js';
import { unreadable } from './unreadable.js';

/** What closes a table that was copied out of Markdown. */
const FENCE = '```';

/** One line of a CSV file or a sheet. */
export interface Line extends Partial<Pick<Row, 'faults'>> {
  /** Its number as a spreadsheet shows it. */
  line: number;
  texts: string[];
  /** Its cells, where they are more than their texts. */
  cells?: (string | number)[];
  /** Whether it is one cell that spans the table. */
  isBanner?: boolean;
}

/** Tells the records of a table from its title, its blank rows, its repeated headers and its notes. */
export class RowSieve {
  readonly headers: string[];
  readonly #footer = new Footer();
  readonly #startsWithScalar: boolean;
  #row = 0;

  /** `advice` is for a row that has more cells than the header. */
  constructor(
    private readonly source: TableSource,
    private readonly header: Line,
    private readonly advice: string,
  ) {
    this.headers = header.texts.slice(0, header.texts.findLastIndex(Boolean) + 1);
    const { length: width, 0: first = '' } = this.headers;
    if (width > MAX_COLUMNS) throw unreadable(`A file has at most ${MAX_COLUMNS} columns.`);
    const field = source.fieldOf(first);
    const traits = field && fieldTraits(field);
    this.#startsWithScalar = width > 1 && (traits?.holds === 'number' || !!traits?.calendar);
  }

  blankLine(): void {
    if (this.headers.length > 1) this.#footer.blankLine();
  }

  /** The rows that are now known to be records. */
  take({ line, texts, cells = texts, faults, isBanner }: Line): Row[] {
    const { headers, header, source } = this;
    const width = headers.length;
    if (line === header.line) return [];
    if (texts.every((text) => text.trim() === '')) {
      this.blankLine();
    } else if (line < header.line) {
      source.warn(`Line ${header.line} is the header. What stands above it is passed over.`);
    } else if (
      (texts.length === 1 && texts[0] === FENCE) ||
      (width > 1 && isDecoration(texts, headers))
    ) {
      source.warn(
        `Rules, comments and repeated headers are passed over, as in line ${line}.`,
        'rules',
      );
    } else if (isBanner || (this.#startsWithScalar && isWordsAlone(texts))) {
      source.warn(`Headings between the rows are passed over, as in line ${line}.`, 'headings');
    } else {
      const fault = texts.slice(width).some(Boolean)
        ? `The row has more cells than the header's ${width}. ${this.advice}`
        : undefined;
      const kept = fault ? cells : cells.slice(0, width);
      return this.#footer.pass({ row: ++this.#row, line, cells: kept, fault, faults }, texts);
    }
    return [];
  }

  end(): void {
    const [note] = this.#footer.held;
    if (note) {
      this.source.warn(
        `The notes below the table are passed over, from line ${String(note.line)} on.`,
      );
    }
  }
}

/** A spreadsheet fills such a row up with empty cells. An error such as `#VALUE!` is no heading. */
function isWordsAlone([first = '', ...others]: string[]): boolean {
  return /^(?!#[A-Z])\P{Nd}{5,}$/u.test(first) && !others.some(Boolean);
}

function isDecoration(cells: string[], headers: string[]): boolean {
  return (
    (cells.length === 1 && /^#\s/.test(cells[0] ?? '')) ||
    cells.every((cell) => /^[-=_–—]*$/.test(cell)) ||
    headers.every((header, at) => cells[at] === header)
  );
}
