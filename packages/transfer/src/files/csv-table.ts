import { csvRecords, misquoted } from './csv-records.js';
import { findHeader, type Header } from './find-header.js';
import { Footer } from './footer.js';
import type { Row } from './row-queue.js';
import { MAX_COLUMNS, type Table, type TableSource } from './table.js';
import { unreadable } from './unreadable.js';

/** What closes a table that was copied out of Markdown. */
const FENCE = '```';

/** A CSV file's rows, without its title, its blank rows and its repeated headers. */
export async function csvTable(source: TableSource, lenient: boolean): Promise<Table> {
  const header = await findHeader(source);
  const headers = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  if (headers.length > MAX_COLUMNS) throw unreadable(`A file has at most ${MAX_COLUMNS} columns.`);
  return {
    headers,
    delimiter: header.delimiter,
    batches: rowsOf(source, header, headers, lenient),
  };
}

async function* rowsOf(
  { text, warn, fieldOf, isScalar }: TableSource,
  header: Header,
  headers: string[],
  lenient: boolean,
): AsyncGenerator<Row[]> {
  const width = headers.length;
  const footer = new Footer();
  const startsWithScalar = width > 1 && isScalar(fieldOf(headers[0] ?? ''));
  let [row, line] = [0, 0];
  for await (const records of csvRecords(text(), header.delimiter, lenient, header.cells.length)) {
    const rows: Row[] = [];
    for (const cells of records) {
      if (++line === header.line) continue;
      if (cells.every((cell) => cell.trim() === '')) {
        if (width > 1) footer.blankLine();
        continue;
      }
      if (lenient && cells.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell))) {
        throw misquoted(line);
      }
      if (line < header.line) {
        warn(`Line ${header.line} is the header. What stands above it is passed over.`);
      } else if (cells.join() === FENCE || (width > 1 && isDecoration(cells, headers))) {
        warn(`Rules, comments and repeated headers are passed over, as in line ${line}.`, 'rules');
      } else if (startsWithScalar && cells.length === 1 && /^\D{5,}$/.test(cells.join())) {
        warn(`Headings between the rows are passed over, as in line ${line}.`, 'headings');
      } else {
        const fault = cells.slice(width).some(Boolean)
          ? `The row has more cells than the header's ${width}. Quote a cell that holds ${JSON.stringify(header.delimiter)}.`
          : undefined;
        rows.push(
          ...footer.pass(
            { row: ++row, line, cells: fault ? cells : cells.slice(0, width), fault },
            cells,
          ),
        );
      }
    }
    const short = rows.find(({ cells }) => cells[width - 1] === undefined);
    if (short) {
      warn(
        `Some rows have fewer cells than the header, such as line ${String(short.line)}.`,
        'short',
      );
    }
    yield rows;
  }
  const [note] = footer.held;
  if (note) warn(`The notes below the table are passed over, from line ${String(note.line)} on.`);
}

function isDecoration(cells: string[], headers: string[]): boolean {
  return (
    (cells.length === 1 && /^#\s/.test(cells[0] ?? '')) ||
    cells.every((cell) => /^[-=_–—]*$/.test(cell)) ||
    headers.every((header, at) => cells[at] === header)
  );
}
