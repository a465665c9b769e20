import { chunks } from '@objectsmith/core';
import {
  causesOf,
  type ChangeObserver,
  type StoredChange,
  type WriteScene,
} from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import { LIMITS, type Region } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import { asksForDecision } from '../definition/awaits-decision.js';
import { nodesOf } from '../definition/flow-graph.js';
import { SWITCHED_OFF } from '../queue/advance-run.js';
import { heldAbout } from '../queue/held-about.js';
import { reviveRuns, stopRuns } from '../queue/stop-runs.js';
import { runIdOf } from '../run/flow-cause.js';
import { RUNS, VERSIONS, WAITS } from '../tables.js';
import { answerWait } from './answer-wait.js';
import type { RunKeepers } from './cancel-waits.js';

export const DELETED = 'Its record was deleted.';

/** The nodes that may wait for long. */
const WAITING = /^(screen|wait|approval.*)$/;

/** The causes under which a new record is one that comes back. */
const COMEBACKS = ['undo', 'restore', 'rewind'];

/**
 * A run that waits is cancelled when its record is deleted, and goes on when that is brought back. A node that
 * waits about any other record fails.
 */
export function watchSubjects(keepers: RunKeepers): ChangeObserver {
  const known = new WeakMap<Registry, boolean>();
  /** A run may wait under a version of its flow that is gone. Only a change of metadata stores one. */
  async function mayWait({ transaction, snapshot }: WriteScene): Promise<boolean> {
    const { registry } = snapshot;
    const answer =
      known.get(registry) ??
      ([...armedFlows(registry).values()].some(hasWait) ||
        (await transaction.table(VERSIONS).count({})) > 0);
    if (snapshot === keepers.environment.current) known.set(registry, answer);
    return answer;
  }
  return {
    watches: (registry, _object, action) => action !== 'update' && known.get(registry) !== false,
    async rowsChanged(all) {
      const [first] = all as [StoredChange];
      const isDelete = first.change.action === 'delete';
      const isBack = causesOf(first.change.cause).some(({ kind }) => COMEBACKS.includes(kind));
      if (!(isDelete || isBack) || !(await mayWait(first.scene))) return;
      for (const changes of chunks(all, LIMITS.records)) {
        const recordId = changes.map(({ change }) => change.recordId);
        await (isDelete ? onDeleted : onComeback)(keepers, first, recordId);
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

function hasWait(flow: Region): boolean {
  return nodesOf(flow).some(({ node }) => WAITING.test(node.type));
}

async function onDeleted(
  keepers: RunKeepers,
  { change: { tableId, cause }, scene: { transaction, snapshot } }: StoredChange,
  recordId: string[],
): Promise<void> {
  const scene = { transaction, snapshot, engine: undefined, reason: DELETED };
  // Those that wait for their flow to return now wait for the record first.
  for (const { id } of await heldAbout(transaction, tableId, recordId, { error: SWITCHED_OFF })) {
    await transaction.table(RUNS).update({ id }, { error: DELETED });
  }
  const asking = await yetToAsk({ transaction, snapshot }, tableId, recordId);
  const others = asking.filter((id) => id !== runIdOf(cause));
  await stopRuns(keepers, scene, others, { mayReturn: 'always' });
  const waits = await transaction
    .table(WAITS)
    .find(
      { recordId, tableId, answeredAt: null },
      { only: ['id', 'runId', 'organizationId', 'nodeType', 'recordId'] },
    );
  for (const wait of waits) {
    const isOwn = await transaction.table(RUNS).count({ id: wait.runId, recordId: wait.recordId });
    // A run cannot be stopped from within.
    if (isOwn && wait.runId !== runIdOf(cause)) {
      await stopRuns(keepers, scene, [wait.runId], { mayReturn: true });
    } else if (await answerWait(keepers.jobs, transaction, wait, { error: DELETED })) {
      for (const supplier of keepers.suppliers) await supplier.cancelled(scene, [wait], keepers);
    }
  }
}

/** The runs that are on their way to an approval. They would fail without their record, which would then come back unasked. */
async function yetToAsk(
  { transaction, snapshot: { registry } }: Pick<WriteScene, 'transaction' | 'snapshot'>,
  tableId: string,
  recordId: string[],
): Promise<string[]> {
  const flow = [...armedFlows(registry).values()]
    .filter(({ trigger }) => trigger.kind === 'record' && !trigger.actions.includes('delete'))
    .filter((each) => asksForDecision(each, registry))
    .map(({ name }) => name);
  if (flow.length === 0) return [];
  const status = ['pending', 'running', 'retrying'] as const;
  const runs = await transaction
    .table(RUNS)
    .find({ recordId, flow, status }, { only: ['id', 'work'] });
  return runs.filter(({ work }) => work?.tableId === tableId).map(({ id }) => id);
}

/** A run whose flow has stopped meanwhile goes on when that returns too. */
async function onComeback(
  { jobs }: RunKeepers,
  { change: { tableId }, scene: { transaction, snapshot } }: StoredChange,
  recordId: string[],
): Promise<void> {
  for (const { id, flow } of await heldAbout(transaction, tableId, recordId, { error: DELETED })) {
    if (armedFlows(snapshot.registry).has(flow)) await reviveRuns(jobs, transaction, { id });
    else await transaction.table(RUNS).update({ id }, { error: SWITCHED_OFF });
  }
}
