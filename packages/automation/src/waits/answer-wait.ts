import type { Transaction } from '@objectsmith/driver-sql';
import type { JobQueue, JobRow } from '@objectsmith/jobs';
import { FOR_JOB, jobOf, LEASE_MS, RUN_JOB, type RunPayload } from '../queue/run-queue.js';
import { RUNS, WAITS, type Given, type WaitRow } from '../tables.js';

/** A wait has its answer. `job` is absent for a run that is under way, and finds the answer by itself. */
export interface Answered {
  job: JobRow | undefined;
}

/**
 * Stores the answer to a wait, and queues its run. Of two answers one counts, and the other gives nothing.
 * With `awaited`, the caller is to attempt the job after the commit.
 */
export async function answerWait(
  jobs: JobQueue,
  transaction: Transaction,
  { id, runId }: Pick<WaitRow, 'id' | 'runId'>,
  answer: Given,
  awaited?: Omit<RunPayload, 'flow'>,
): Promise<Answered | undefined> {
  const runs = transaction.table(RUNS);
  const run = await runs.first({ id: runId }, { only: [...FOR_JOB, 'status'], lock: 'change' });
  const answeredAt = new Date().toISOString();
  const stored = await transaction
    .table(WAITS)
    .update({ id, answeredAt: null }, { answer, answeredAt, dueAt: null });
  if (!run || stored !== 1) return undefined;
  if (run.status !== 'paused') return { job: undefined };
  await runs.update({ id: runId }, { status: 'running' });
  const holdMs = awaited ? LEASE_MS : 0;
  return { job: await jobs.takeUp(transaction, RUN_JOB, jobOf(run, awaited), holdMs) };
}
