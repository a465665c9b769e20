import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { JobQueue, JobType, NewJob } from '@objectsmith/jobs';
import { LIMITS } from '@objectsmith/spec';
import { z } from 'zod';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { RUNS, type FlowChain, type FlowRunRow, type FlowWork } from '../tables.js';

/** What a run starts from. Its `chain` is the runs that led to it. */
export interface Occasion
  extends
    Pick<FlowRunRow, 'trigger' | 'organizationId'>,
    Partial<FlowWork>,
    Pick<FlowChain, 'keyId' | 'key' | 'ceiling'> {
  userId?: string | null;
  /** For a run by hand, the record that it is about. */
  recordId?: string | undefined;
}

/** A run that has not begun. */
export function newRun(flow: ArmedFlow, occasion: Occasion): FlowRunRow {
  const {
    trigger,
    organizationId,
    userId = null,
    record = {},
    previous,
    chain,
    keyId,
    key,
    ceiling,
  } = occasion;
  const [id, now] = [newId(), new Date().toISOString()];
  const rootId = chain?.rootId ?? id;
  return {
    id,
    flow: flow.name,
    packageId: flow.packageId,
    organizationId,
    status: 'pending',
    trigger,
    recordId: occasion.object === undefined ? (occasion.recordId ?? null) : (record.id as string),
    rootId,
    retries: 0,
    work: {
      record,
      previous,
      object: occasion.object,
      tableId: occasion.tableId,
      revision: occasion.revision,
      chain: { rootId, flows: [...(chain?.flows ?? []), flow.name], userId, keyId, key, ceiling },
    },
    steps: [],
    error: null,
    startedAt: now,
    finishedAt: null,
    version: null,
  };
}

/** The columns of a run that has ended for good. */
export function ended(
  status: 'completed' | 'failed' | 'cancelled',
  error: string | null = null,
): Pick<FlowRunRow, 'status' | 'error' | 'work' | 'version' | 'finishedAt'> {
  return { status, error, work: null, version: null, finishedAt: new Date().toISOString() };
}

/** A node that is making a call holds its run for this long. After that it is taken to have died. */
export const LEASE_MS = LIMITS.httpMs + 5000;

const PayloadSchema = z.object({
  flow: z.string(),
  /** Its caller waits, and is told of a failure. */
  isManual: z.boolean(),
  /** That caller is not the run's user, and so is shown none of its screens. */
  isForOther: z.boolean().optional(),
  /** It had failed, so the flow may have been mended since. */
  isRetry: z.boolean().optional(),
});

export type RunPayload = z.infer<typeof PayloadSchema>;

export const RUN_JOB: JobType<RunPayload> = { name: 'automation.run', payload: PayloadSchema };

/** The columns that a run's job is made from. */
export const FOR_JOB = ['id', 'organizationId', 'packageId', 'flow'] as const;

export function jobOf(
  { id, organizationId, packageId, flow }: Pick<FlowRunRow, (typeof FOR_JOB)[number]>,
  manner: Omit<RunPayload, 'flow'> = { isManual: false },
): NewJob<RunPayload> {
  return { id, organizationId, packageId, payload: { flow, ...manner } };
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
    runs.filter(({ finishedAt }) => finishedAt === null).map((run) => jobOf(run)),
  );
  await transaction.table(RUNS).insert(runs);
}
