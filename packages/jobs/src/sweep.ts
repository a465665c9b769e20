import type { Database, Predicate, Table, Transaction, Where } from '@objectsmith/driver-sql';
import type { JobClock } from './job-worker.js';

const HOUR_MS = 3_600_000;

/** How many rows one transaction deletes, so that other writers get their turns. */
const BATCH = 500;

/**
 * A clock that deletes the rows of a table that are `stale`, once an hour, a batch at each tick. `along` deletes
 * what goes with them, and `matching` is a further test.
 */
export function sweep<Row, Key extends keyof Row & string>(
  database: Database,
  table: Table<Row>,
  key: Key,
  stale: () => Where<Row>,
  along?: (transaction: Transaction, keys: Row[Key][]) => Promise<unknown>,
  matching?: () => Predicate,
): JobClock {
  let sweptAt = 0;
  return async () => {
    if (Date.now() - sweptAt < HOUR_MS) return;
    sweptAt = Date.now();
    const where = stale();
    const rows = await database.reader
      .table(table)
      .find(where, { only: [key], limit: BATCH, matching: matching?.() });
    if (rows.length === 0) return;
    const keys = rows.map((row) => row[key]);
    await database.transaction(async (transaction) => {
      await transaction.table(table).delete({ ...where, [key]: keys });
      await along?.(transaction, keys);
    });
    if (rows.length === BATCH) sweptAt = 0;
  };
}

/** The bound for times that are more than so many days ago. */
export function daysAgo(days: number): { below: string } {
  return { below: new Date(Date.now() - days * 24 * HOUR_MS).toISOString() };
}
