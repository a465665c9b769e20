import { isOverLimit } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { Foundation } from '@objectsmith/feature';
import { homesOf, type JobType } from '@objectsmith/jobs';
import { retryWaitsOf } from '@objectsmith/spec';
import { z } from 'zod';
import { noSuchFunction } from '../calls/function-errors.js';
import type { ArmedJob } from './armed-jobs.js';
import { ended, JOB_RUNS, type JobRunRow } from './tables.js';

const PayloadSchema = z.object({ job: z.string(), retryWaits: z.array(z.number()) });

export type RunPayload = z.infer<typeof PayloadSchema>;

export const RUN_JOB: JobType<RunPayload> = { name: 'functions.job', payload: PayloadSchema };

/**
 * Queues a run of a job in each of its organizations, and gives their number. One whose last run has not ended misses
 * this time. Where a run cannot begin, that is logged as a failure, and only once for as long as the reason stays.
 */
export async function queueJob(
  { environment, jobs, functions }: Foundation,
  transaction: Transaction,
  { name: job, handler, packageId, perOrganization, retryPolicy }: ArmedJob,
): Promise<number> {
  await transaction.takeTurn('schedules');
  const runs = transaction.table(JOB_RUNS);
  const payload = { job, retryWaits: retryWaitsOf(retryPolicy) };
  async function queue({ id, organizationId }: JobRunRow): Promise<string | undefined> {
    if (!functions.has(handler)) return noSuchFunction(handler);
    try {
      await jobs.add(transaction, RUN_JOB, [{ id, organizationId, packageId, payload }]);
      return undefined;
    } catch (error) {
      if (isOverLimit(error)) return "Its organization's queue was full.";
      throw error;
    }
  }

  let queued = 0;
  for (const organizationId of await homesOf(environment, transaction, perOrganization === true)) {
    const last = await runs.first({ organizationId, job }, { orderBy: ['id'], descending: true });
    if (last?.finishedAt === null) continue;
    const run: JobRunRow = {
      id: newId(),
      organizationId,
      job,
      status: 'pending',
      attempts: 0,
      error: null,
      startedAt: new Date().toISOString(),
      finishedAt: null,
    };
    const obstacle = await queue(run);
    if (obstacle === undefined) queued++;
    else if (obstacle === last?.error) continue;
    await runs.insert([{ ...run, ...(obstacle !== undefined && ended('failed', obstacle)) }]);
  }
  return queued;
}
