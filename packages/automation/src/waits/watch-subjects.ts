import { chunks, remember } from '@objectsmith/core';
import { causesOf, type ChangeObserver, type StoredChange } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import { LIMITS } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import { nodesOf } from '../definition/flow-graph.js';
import { reviveRuns, stopRuns } from '../queue/stop-runs.js';
import { runIdOf } from '../run/flow-cause.js';
import { RUNS, WAITS } from '../tables.js';
import { answerWait } from './answer-wait.js';
import type { RunKeepers } from './cancel-waits.js';

const DELETED = 'Its record was deleted.';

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
  const anyWaits = (registry: Registry): boolean =>
    [...armedFlows(registry).values()].some((flow) =>
      nodesOf(flow).some(({ node }) => WAITING.test(node.type)),
    );
  return {
    watches: (registry, _object, action) =>
      action !== 'update' && remember(known, registry, () => anyWaits(registry)),
    async rowsChanged(all) {
      for (const changes of chunks(all, LIMITS.records)) {
        const [first] = changes;
        const recordId = changes.map(({ change }) => change.recordId);
        if (first?.change.action === 'delete') await onDeleted(keepers, first, recordId);
        else if (
          first &&
          causesOf(first.change.cause).some(({ kind }) => COMEBACKS.includes(kind))
        ) {
          await reviveRuns(keepers.jobs, first.scene.transaction, { recordId, error: DELETED });
        }
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

async function onDeleted(
  keepers: RunKeepers,
  { change: { tableId, cause }, scene: { transaction, snapshot } }: StoredChange,
  recordId: string[],
): Promise<void> {
  const scene = { transaction, snapshot, engine: undefined, reason: DELETED };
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
