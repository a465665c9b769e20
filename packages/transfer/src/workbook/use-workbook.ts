import { isRefusal, ObjectsmithError } from '@objectsmith/core';
import type { ImportOptions, ImportResult } from '@objectsmith/spec';
import { Spool } from '../files/spool.js';
import type { Table, TableSource } from '../files/table.js';
import { Archive } from './archive.js';
import { CellStyles } from './cell-styles.js';
import { chooseSheet } from './choose-sheet.js';
import { readContents } from './read-contents.js';
import { SharedStrings } from './shared-strings.js';
import { sheetTable } from './sheet-table.js';
import { Workbook } from './workbook.js';

type Sheets = Pick<ImportResult, 'sheet' | 'sheets'>;

/**
 * Runs work that opens one sheet of a workbook as a table. It gives the work's result and the names of the
 * sheets, which a refusal has too. `onRead` hears how far the reading is, in bytes of the file.
 */
export async function useWorkbook<Result>(
  file: Spool,
  named: ImportOptions['sheet'],
  onRead: (bytes: number) => void,
  work: (open: (source: TableSource) => Promise<Table>) => Promise<Result>,
): Promise<[Result, Sheets]> {
  // Unpacking is the first half of the way, and reading the cells the second.
  const onHalves = (halves: number): void => onRead(Math.floor((halves * file.size) / 2));
  const archive = await Archive.open(file, onHalves);
  const contents = await readContents(archive);
  const found: Sheets = { sheets: contents.sheets.map(({ name, hidden }) => ({ name, hidden })) };

  async function run(texts: Spool, places: Spool, spool: Spool): Promise<Result> {
    const [strings, styles] = [new SharedStrings(texts, places), new CellStyles()];
    if (contents.strings !== undefined) await strings.fill(archive.text(contents.strings));
    if (contents.styles !== undefined) await styles.fill(archive.text(contents.styles));
    const workbook = new Workbook(archive, contents, strings, styles);
    return work(async (source) => {
      const sheet = await chooseSheet(workbook, named, source);
      found.sheet = sheet.name;
      return sheetTable({ workbook, sheet, spool }, source, (share) => onHalves(1 + share));
    });
  }
  try {
    const result = await Spool.use((texts) =>
      Spool.use((places) => Spool.use((rows) => run(texts, places, rows))),
    );
    return [result, found];
  } catch (cause) {
    if (!isRefusal(cause)) throw cause;
    throw new ObjectsmithError(
      cause.code,
      cause.message,
      { ...cause.details, ...found },
      { cause },
    );
  }
}
