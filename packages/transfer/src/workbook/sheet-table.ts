import { quoted } from '@objectsmith/cells';
import { LIMITS } from '@objectsmith/spec';
import { noHeader } from '../files/find-header.js';
import { RowQueue, type Row } from '../files/row-queue.js';
import { RowSieve } from '../files/row-sieve.js';
import type { Spool } from '../files/spool.js';
import type { Table, TableSource } from '../files/table.js';
import { unreadable } from '../files/unreadable.js';
import { isTotals } from './is-totals.js';
import { Merges } from './merges.js';
import type { Sheet } from './read-contents.js';
import { headOf } from './sheet-head.js';
import { SheetLines } from './sheet-lines.js';
import type { StoredRow } from './stored-rows.js';
import type { Workbook } from './workbook.js';

/** A batch ends after so many characters, or pieces of XML, so that neither memory nor a turn grows with its rows. */
const BATCH = { length: 64 * 1024, pieces: 8 };

/** Two blank lines set notes apart, and more change nothing. */
const BLANKS = 2;

/** A sheet's rows, as its CSV file would give them. `onRead` hears what share of them has been given. */
export async function sheetTable(
  { workbook, sheet, spool }: { workbook: Workbook; sheet: Sheet; spool: Spool },
  source: TableSource,
  onRead: (share: number) => void,
): Promise<Table> {
  // Which cells are merged stands at the end of a sheet, so its rows wait on disk until then.
  const [queue, merges] = [new RowQueue<StoredRow>(spool), new Merges()];
  const waiting: StoredRow[] = [];
  let [pieces, lastLine] = [0, 1];
  for await (const rows of workbook.rows(sheet, merges.add)) {
    waiting.push(...rows);
    lastLine = rows.at(-1)?.line ?? lastLine;
    if (++pieces % BATCH.pieces === 0) await queue.push(waiting.splice(0));
  }
  await queue.push(waiting);

  async function* filled(): AsyncGenerator<StoredRow[]> {
    const fill = merges.filler();
    for await (const rows of queue.batches(0, queue.end)) {
      for (const row of rows) yield [{ ...row, cells: fill(row) }];
    }
  }
  const [head, place] = [
    await headOf(workbook, filled(), source.fieldOf),
    `the sheet ${quoted(sheet.name)}`,
  ];
  if (!head) throw unreadable(`There is nothing in ${place}.`, { option: 'sheet' });
  if (head.fields === 0) throw noHeader(place, head.texts.filter(Boolean).join(), head.texts);

  const sieve = new RowSieve(source, head, 'Give their column a header, or clear them.');
  const { headers } = sieve;
  const lines = new SheetLines(workbook, headers, source);
  const [headLine, width] = [head.line, headers.length - headers.findIndex(Boolean)];
  const headEnd = merges.bottomOf(headLine, lines.hasField);

  async function* batches(): AsyncGenerator<Row[]> {
    const [fill, batch] = [merges.filler(), [] as Row[]];
    let [previous, length] = [0, 0];
    for await (const rows of queue.batches(0, queue.end)) {
      for (const row of rows) {
        const [{ line, isHidden }, cells] = [row, fill(row)];
        for (let blanks = Math.min(line - previous - 1, BLANKS); blanks > 0; blanks--) {
          sieve.blankLine();
        }
        previous = line;
        if (line > headLine && line <= headEnd) {
          source.warn(`Line ${line} is part of the header, and is passed over.`, 'header');
          continue;
        }
        if (line > headLine && isTotals(workbook, row)) {
          source.warn(`Rows of totals are passed over, as in line ${line}.`, 'totals');
          continue;
        }
        const isBanner = width > 1 && cells.length === 1 && merges.widthIn(line) >= width;
        const read = line > headLine && !isBanner ? lines.read(row, cells) : undefined;
        const taken = sieve.take(read ?? { line, texts: ['…'], isBanner });
        if (read && isHidden) {
          source.warn(`Hidden rows are read too, such as line ${line}.`, 'hidden');
        }
        if (read && cells.length > row.cells.length) {
          source.warn(`A merged cell counts for each of its rows, as in line ${line}.`, 'merged');
        }
        length += read?.texts.reduce((sum, text) => sum + text.length + 1, 0) ?? 0;
        if (batch.push(...taken) < LIMITS.records && length < BATCH.length) continue;
        onRead(line / lastLine);
        yield batch.splice(0);
        length = 0;
      }
    }
    yield batch;
    sieve.end();
  }
  return { headers, delimiter: ',', batches: batches() };
}
