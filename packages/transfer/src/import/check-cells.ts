import { LIMITS, type ImportResult } from '@objectsmith/spec';
import type { RowQueue } from '../files/row-queue.js';
import { readRow } from './read-row.js';
import type { Survey } from './survey-file.js';
import { Tally } from './tally.js';

const UNCHECKED =
  'Only the cells were read. A dry run also checks the rows against the rules and the stored records.';

/**
 * The refusal of a large file in which some cells cannot be read. This takes no lock, so a file
 * that would store nothing holds up no writer. A small one is tried whole, which finds all of its faults.
 */
export async function checkCells(
  survey: Survey,
  queue: RowQueue,
): Promise<ImportResult | undefined> {
  if (survey.total <= LIMITS.records) return undefined;
  const tally = new Tally(survey);
  for await (const rows of queue.batches(...survey.stretch)) {
    for (const row of rows.filter((each) => each.row <= survey.total)) {
      const read = readRow(survey.columns, row);
      if (read.refusal) tally.failed(read, read.refusal);
    }
  }
  return tally.done > 0 ? tally.result([UNCHECKED], false) : undefined;
}
