import type { Environment } from '@objectsmith/engine';
import type { JobClock } from '@objectsmith/jobs';
import { RUNS } from '../tables.js';

const HOUR_MS = 3_600_000;
const KEEP_RUNS_MS = 30 * 24 * HOUR_MS;

/** Deletes old runs from the log, once an hour. */
export function sweepRuns({ database }: Environment): JobClock {
  let sweptAt = 0;
  return async () => {
    if (Date.now() - sweptAt < HOUR_MS) return;
    sweptAt = Date.now();
    const old = { finishedAt: { below: new Date(Date.now() - KEEP_RUNS_MS).toISOString() } };
    if (await database.reader.table(RUNS).first(old, { only: ['id'] })) {
      await database.transaction((transaction) => transaction.table(RUNS).delete(old));
    }
  };
}
