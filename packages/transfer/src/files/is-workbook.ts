import type { FileFormat } from '@objectsmith/spec';
import type { Spool } from './spool.js';
import { unreadable } from './unreadable.js';

const ZIP = '504b0304';

/** The container of `.xls` files, in which Excel also keeps a workbook that has a password. */
const COMPOUND_FILE = 'd0cf11e0';

/** Whether a file is to be read as a workbook: as its format says, or else as it starts. */
export async function isWorkbook(file: Spool, format: FileFormat | undefined): Promise<boolean> {
  const start = (await file.read(0, 4)).toString('hex');
  if (start === COMPOUND_FILE) {
    throw unreadable(
      'This is an .xls workbook, or one that has a password. Open it and save it as .xlsx without a password, or save the sheet as CSV.',
    );
  }
  if (format === 'xlsx' && start !== ZIP) {
    throw unreadable('The file is no .xlsx workbook. If it is CSV or JSON, leave "format" out.', {
      option: 'format',
    });
  }
  return start === ZIP && (format ?? 'xlsx') === 'xlsx';
}
