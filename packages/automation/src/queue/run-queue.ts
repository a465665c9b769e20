import type { FlowRunRow, FlowWork, Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { ArmedFlow } from '../armed-flows.js';

/** What a run starts from. Its `chain` is the runs that led to it. */
export interface Occasion
  extends Pick<FlowRunRow, 'trigger' | 'organizationId'>, Partial<Omit<FlowWork, 'journal'>> {
  userId?: string | null;
}

/** A run that is due now. */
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
    recordId: trigger === 'record' ? (record.id as string) : null,
    rootId,
    dueAt: now,
    turn: 0,
    retries: 0,
    work: {
      record,
      previous,
      object: occasion.object,
      revision: occasion.revision,
      chain: { rootId, flows: [...(chain?.flows ?? []), flow.name], userId },
      journal: [],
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
): Pick<FlowRunRow, 'status' | 'error' | 'dueAt' | 'work' | 'finishedAt'> {
  return { status, error, dueAt: null, work: null, finishedAt: new Date().toISOString() };
}

/** The way into `sys_flow_run`. A run exists exactly if the transaction that queued it commits. */
export class RunQueue {
  /** Called when runs have been committed on this node. */
  onQueued: (() => void) | undefined;

  async add(transaction: Transaction, runs: readonly FlowRunRow[]): Promise<void> {
    await transaction.table('flowRun').insert(runs);
    transaction.afterCommit(this.#wake);
  }

  readonly #wake = (): void => this.onQueued?.();
}
