import { column, compare, not, or, type Database } from '@objectsmith/driver-sql';
import { daysAgo, sweep, type JobClock } from '@objectsmith/jobs';
import { RUNS } from '../tables.js';
import { DELETED } from '../waits/watch-subjects.js';
import { sweepHeld } from './stop-runs.js';

const KEEP_RUNS_DAYS = 30;

/** Deletes the runs that ended long ago. One that waits for its deleted record stays for as long as that can come back. */
export function sweepRuns(database: Database, trashDays: number): JobClock {
  const error = column('error');
  return sweep(
    database,
    RUNS,
    'id',
    () => ({ finishedAt: daysAgo(KEEP_RUNS_DAYS) }),
    sweepHeld,
    () =>
      or(
        { kind: 'null', subject: error },
        not(compare(error, '=', DELETED)),
        compare(column('finished_at'), '<', daysAgo(trashDays).below),
      ),
  );
}
