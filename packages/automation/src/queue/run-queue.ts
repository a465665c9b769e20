import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { JobQueue, JobType, NewJob } from '@objectsmith/jobs';
import { z } from 'zod';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { RUNS, type FlowRunRow, type FlowWork } from '../tables.js';

/** What a run starts from. Its `chain` is the runs that led to it. */
export interface Occasion
  extends Pick<FlowRunRow, 'trigger' | 'organizationId'>, Partial<FlowWork> {
  userId?: string | null;
}

/** A run that has not begun. */
export function newRun(flow: ArmedFlow, occasion: Occasion): FlowRunRow {
  const { trigger, organizationId, userId = null, record = {}, previous, chain } = occasion;
  const [id, now] = [newId(), new Date().toISOString()];
  const rootId = chain?.rootId ?? id;
  return {
    id,
    flow: flow.name,
    packageId: flow.packageId,
    organizationId,
    status: 'pending',
    trigger,
    recordId: occasion.object === undefined ? null : (record.id as string),
    rootId,

    retries: 0,
    work: {
      record,
      previous,
      object: occasion.object,
      revision: occasion.revision,
      chain: { rootId, flows: [...(chain?.flows ?? []), flow.name], userId },
    },
    steps: [],
    error: null,
    startedAt: now,
    finishedAt: null,
  };
}

/** The columns of a run that has ended. */
export function ended(
  status: 'completed' | 'failed' | 'cancelled',
  error: string | null = null,
): Pick<FlowRunRow, 'status' | 'error' | 'work' | 'finishedAt'> {
  return { status, error, work: null, finishedAt: new Date().toISOString() };
}

const PayloadSchema = z.object({ flow: z.string(), isManual: z.boolean() });

export type RunPayload = z.infer<typeof PayloadSchema>;

export const RUN_JOB: JobType<RunPayload> = { name: 'automation.run', payload: PayloadSchema };

export function jobOf(run: Omit<FlowRunRow, 'work'>): NewJob<RunPayload> {
  const { id, organizationId, packageId, flow, trigger } = run;
  return { id, organizationId, packageId, payload: { flow, isManual: trigger === 'manual' } };
}

/** Logs runs, and queues those that have not ended. */
export async function queueRuns(
  jobs: JobQueue,
  transaction: Transaction,
  runs: readonly FlowRunRow[],
): Promise<void> {
  // First, since it may refuse.
  await jobs.add(
    transaction,
    RUN_JOB,
    runs.filter(({ finishedAt }) => finishedAt === null).map(jobOf),
  );
  await transaction.table(RUNS).insert(runs);
}
