import type { SqlValue } from './connection.js';

/** What one statement writes at most. */
const BATCH = { rows: 100, values: 10_000, characters: 1_000_000 };

/** Rows, in lists that each fit into one statement. */
export function* batches<Row>(
  rows: Iterable<Row>,
  valuesOf: (row: Row) => Iterable<SqlValue>,
): Generator<Row[]> {
  let [batch, values, characters]: [Row[], number, number] = [[], 0, 0];
  for (const row of rows) {
    batch.push(row);
    for (const value of valuesOf(row)) {
      values++;
      if (typeof value === 'string') characters += value.length;
    }
    if (batch.length < BATCH.rows && values < BATCH.values && characters < BATCH.characters) {
      continue;
    }
    yield batch;
    [batch, values, characters] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}
