import { AnswerBudget, answerBytes, AnswerTooLarge, ObjectsmithError } from '@objectsmith/core';
import type { SqlValue } from '@objectsmith/driver-sql';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import type { ReadContext } from '../record-context.js';
import { expandRecords } from './expand-records.js';
import type { Shape } from './shape.js';

/** The records of the first rows, as many as fit in a page. Only a first one that fits in no answer is refused. */
export async function fillPage(
  context: ReadContext,
  rows: readonly SqlValue[][],
  shape: Shape,
): Promise<JsonObject[]> {
  if (shape.expansions.length === 0 && shape.projection.isSmall(rows)) {
    return rows.map((row) => shape.projection.record(row, context.now));
  }
  const records: JsonObject[] = [];
  let bytes = 0;
  for (const row of rows) {
    // Formulas can make a record far larger than its row.
    const record = shape.projection.record(row, context.now);
    const size = answerBytes(record);
    if (records.length > 0 && bytes + size > LIMITS.pageBytes) break;
    records.push(record);
    bytes += size;
  }
  if (bytes > LIMITS.answerBytes) throw new AnswerTooLarge();
  try {
    await expandRecords(context, records, shape, new AnswerBudget(LIMITS.answerBytes - bytes));
    return records;
  } catch (error) {
    if (!(error instanceof AnswerTooLarge) || records.length === 1) throw error;
    return fillPage(context, rows.slice(0, Math.ceil(records.length / 4)), shape);
  }
}

/** The refusal for a reader of whole pages. */
export function pageTooLarge(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_REQUEST',
    `These records hold more than ${LIMITS.pageBytes / 1024 / 1024} MB. Ask for fewer records or fields.`,
  );
}
