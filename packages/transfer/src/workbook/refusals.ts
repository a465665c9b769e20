import { isRefusal, ObjectsmithError } from '@objectsmith/core';
import { unreadable } from '../files/unreadable.js';

/** The refusal of a workbook that is not well formed. A failure of the disk, or another refusal, stays what it is. */
export function damaged(cause?: unknown): Error {
  if (isRefusal(cause) || (cause instanceof Error && 'syscall' in cause)) return cause;
  return unreadable(
    'The workbook is damaged or cut off. Open it in a spreadsheet program, and save it again as .xlsx.',
    undefined,
    cause,
  );
}

/** The refusal of a workbook that holds too much of something. */
export function tooLarge(what: string): ObjectsmithError {
  return new ObjectsmithError(
    'PAYLOAD_TOO_LARGE',
    `The workbook ${what}. Split it, or save the sheet as CSV.`,
  );
}
