import { isAnyUnheard, runIdOf } from '@objectsmith/automation';
import { chunks, ObjectsmithError, present } from '@objectsmith/core';
import { column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import {
  editedFields,
  type ChangeObserver,
  type StoredChange,
  type WriteScene,
} from '@objectsmith/engine';
import { LIMITS, own } from '@objectsmith/spec';
import { REQUESTS } from '../tables.js';
import { summedAncestors, summedParents, type Ancestor } from './summed-parents.js';
import type { WatchedTables } from './watched-tables.js';

const ID = column('id');

const COLUMNS = ['recordId', 'runId', 'waitId', 'status', 'isLocking'] as const;

/** A release must not fail because some tenant's request is pending. */
const UNBOUND = ['seed', 'archive'];

/**
 * Refuses every write of a record that a request locks, and of the details that its totals add up, at any depth. It hears of a
 * write while that holds the record's row, or takes hold of it for a detail. A request locks that row when it opens, so neither can slip past the other.
 */
export function recordLock(watched: WatchedTables): ChangeObserver {
  return {
    watches: (registry, object, action) =>
      action !== 'create' || summedParents(registry, object) !== undefined,
    async rowsChanged(changes) {
      const [first] = changes as [StoredChange];
      const [{ action, tableId, cause }, { snapshot, object }] = [first.change, first.scene];
      const { registry, storage } = snapshot;
      if (UNBOUND.includes(cause.kind)) return;
      if (action !== 'create' && watched.has(registry, object, tableId)) {
        await guard(changes, { object, tableId, hops: [] }, ({ change }) => [change.recordId]);
      }
      for (const [link, parent] of summedParents(registry, object) ?? []) {
        for (const above of summedAncestors(snapshot, parent)) {
          if (!watched.has(registry, above.object, above.tableId)) continue;
          const stored = storage
            .columnsOf(tableId)
            .find((each) => each.field === link && !each.retired);
          const parentsOf = ({ change, scene }: StoredChange): unknown[] => [
            own(scene.previous, link),
            change.after.get(stored?.fieldId ?? ''),
          ];
          await guard(changes, above, parentsOf, { mustHold: true });
        }
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

/** Refuses changes that touch a locked record of a table, or a record whose `hops` lead up to one. */
async function guard(
  changes: readonly StoredChange[],
  { object, tableId, hops }: Ancestor,
  touched: (change: StoredChange) => unknown[],
  { mustHold = false } = {},
): Promise<void> {
  for (const some of chunks(changes.filter(changesValues), LIMITS.records)) {
    const [{ change, scene }] = some as [StoredChange];
    const recordId = [...new Set(some.flatMap(touched))].filter((id) => typeof id === 'string');
    // Outside tenancy a record is every organization's, and none locks it for the others.
    const organizationId =
      change.organizationId === null ? (scene.organizationId ?? '') : undefined;
    if (mustHold) await hold(scene, tableId, reachedFrom(recordId, hops, 'id'));
    const matching = reachedFrom(recordId, hops, 'record_id');
    const requests = await scene.transaction
      .table(REQUESTS)
      .find({ tableId, organizationId }, { only: COLUMNS, matching });
    const writer = runIdOf(change.cause);
    const asked = new Set(requests.flatMap((each) => (each.runId === writer ? each.recordId : [])));
    const binding = requests.filter((each) => !asked.has(each.recordId));
    // What the run does about an approval is done to the record that was approved.
    const approved = binding.flatMap(
      ({ status, waitId }) => (status === 'approved' && waitId) || [],
    );
    if (
      binding.some((each) => each.isLocking) ||
      (await isAnyUnheard(scene.transaction, approved))
    ) {
      throw new ObjectsmithError(
        'RECORD_LOCKED',
        `This would change a record of "${object}" that waits for approval. Recall its request, or wait for the decision.`,
        { object },
      );
    }
  }
}

/** Keeps a request from opening on some records until this write has ended. They are found first, since a search that locks waits for other rows too. */
async function hold(
  { transaction, snapshot }: WriteScene,
  tableId: string,
  reached: Predicate,
): Promise<void> {
  if (!transaction.hasRowLocks) return;
  const { table } = present(snapshot.storage.tables.get(tableId), 'the table');
  const source = { table, columns: [ID] };
  const found = await transaction.records.select({ ...source, guard: reached });
  const ids = found.map(([id]) => String(id));
  await transaction.records.select(
    { ...source, guard: oneOf(ID, ids) },
    { orderBy: [{ by: ID, descending: false }], lock: 'hold' },
  );
}

/** Whether a column holds the id of a record that some hops lead to. */
function reachedFrom(ids: string[], hops: Ancestor['hops'], name: string): Predicate {
  const last = hops.at(-1);
  if (!last) return oneOf(column(name), ids);
  const where = reachedFrom(ids, hops.slice(0, -1), 'id');
  return { kind: 'related', subject: column(name), ...last, where, isListed: true };
}

function changesValues({ change }: StoredChange): boolean {
  return change.action !== 'update' || editedFields(change).length > 0;
}
