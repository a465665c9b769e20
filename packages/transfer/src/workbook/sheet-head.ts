import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { fieldsNamed, HEAD_LINES } from '../files/find-header.js';
import type { Line } from '../files/row-sieve.js';
import type { TableSource } from '../files/table.js';
import type { StoredRow } from './stored-rows.js';
import { textsOf, type Workbook } from './workbook.js';

/** The line at the top of a sheet that is most like a header. */
export interface SheetHead extends Line {
  /** How many fields it names. */
  fields: number;
}

/** The first line that names the most fields or, where none names any, the first of several cells. An empty sheet has none. */
export async function headOf(
  workbook: Workbook,
  batches: AsyncIterable<StoredRow[]>,
  fieldOf: TableSource['fieldOf'],
): Promise<SheetHead | undefined> {
  let [best, bestScore, seen] = [undefined as SheetHead | undefined, -1, 0];
  for await (const rows of batches) {
    for (const { line, cells } of rows) {
      const texts = textsOf(workbook.read(cells));
      const [fields, filled] = [fieldsNamed(texts, fieldOf), texts.filter(Boolean).length];
      const score = fields > 0 ? fields : 0.5 * Number(filled > 1);
      if (filled > 0 && score > bestScore) [best, bestScore] = [{ line, texts, fields }, score];
      if (++seen === HEAD_LINES) return best;
      await yieldToOthers();
    }
  }
  return best;
}
