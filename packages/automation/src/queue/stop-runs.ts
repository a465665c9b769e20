import { chunks } from '@objectsmith/core';
import type { Transaction, Where } from '@objectsmith/driver-sql';
import { JOBS, type JobQueue } from '@objectsmith/jobs';
import type { CancelScene } from '../run/node-supplier.js';
import { RUNS, TRANSCRIPTS, WAITS, type FlowRunRow } from '../tables.js';
import { cancelWaits, type RunKeepers } from '../waits/cancel-waits.js';
import { ended, FOR_JOB, jobOf, RUN_JOB } from './run-queue.js';

const BATCH = 500;

/** The runs that have a version, and so hold what it takes to go on. */
export const HOLDING = { version: { above: -1 } } as const;

/**
 * Cancels those of some runs that have not ended, and gives their number. A node that is at one loses its claim.
 * With `mayReturn`, the paused ones keep what they hold, for `reviveRuns` or a retry. With `always`, all do.
 */
export async function stopRuns(
  keepers: RunKeepers,
  scene: CancelScene,
  ids: readonly string[],
  { mayReturn }: { mayReturn: boolean | 'always' },
): Promise<number> {
  const { transaction, reason } = scene;
  const [runs, jobs] = [transaction.table(RUNS), transaction.table(JOBS)];
  let count = 0;
  for (const batch of chunks(ids, BATCH)) {
    // A step locks its job and then its run. An answer locks the run, and then makes a job.
    await jobs.delete({ id: batch });
    const open = await runs.find(
      { id: batch, finishedAt: null },
      { only: ['id', 'status'], lock: 'change' },
    );
    const id = open.map((run) => run.id);
    await jobs.delete({ id });
    await cancelWaits(keepers, scene, { runId: id });
    const { work, version, ...ending } = ended('cancelled', reason);
    await runs.update({ id }, ending);
    if (mayReturn === 'always') {
      await runs.update({ id, version: null }, { version: scene.snapshot.revision });
    }
    const spent = open.filter(
      ({ status }) => mayReturn !== 'always' && (!mayReturn || status !== 'paused'),
    );
    await releaseRuns(
      transaction,
      spent.map((run) => run.id),
    );
    count += open.length;
  }
  return count;
}

/** Drops what some runs hold, so that they never go on. Their log stays. */
export async function releaseRuns(transaction: Transaction, ids: readonly string[]): Promise<void> {
  for (const id of chunks(ids, BATCH)) {
    await transaction.table(RUNS).update({ id }, { work: null, version: null });
    await transaction.table(TRANSCRIPTS).delete({ runId: id });
    await transaction.table(WAITS).delete({ runId: id });
  }
}

/** The same for runs whose log is swept. One that was retried just now is still there, and keeps all. */
export async function sweepHeld(transaction: Transaction, id: string[]): Promise<void> {
  const left = await transaction.table(RUNS).find({ id }, { only: ['id'] });
  await releaseRuns(
    transaction,
    id.filter((each) => !left.some((run) => run.id === each)),
  );
}

/** Takes cancelled runs up again. Each replays to where it was, and opens its waits anew. */
export async function reviveRuns(
  jobs: JobQueue,
  transaction: Transaction,
  where: Where<FlowRunRow>,
): Promise<void> {
  const runs = transaction.table(RUNS);
  const found = await runs.find(
    { ...where, ...HOLDING, status: 'cancelled' },
    { only: FOR_JOB, lock: 'change' },
  );
  for (const run of found) {
    await runs.update({ id: run.id }, { status: 'running', error: null, finishedAt: null });
    await jobs.takeUp(transaction, RUN_JOB, jobOf(run));
  }
}
