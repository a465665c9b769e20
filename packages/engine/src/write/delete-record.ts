import { groupBy } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';
import { causedBy } from '../changes/cause.js';
import { observersOf } from '../changes/tell-observers.js';
import { hasHooks } from '../hooks/hooks-at.js';
import { afterWrite, beforeWrite } from '../hooks/run-hooks.js';
import type { ObjectModel } from '../model/object-model.js';
import { isRollup } from '../model/paths.js';
import { ruledLinksOf } from '../model/ruled-rollups.js';
import type { WriteContext } from '../record-context.js';
import { followLookups } from './follow-lookups.js';
import { loadForUpkeep, loadForWrite, type Target } from './load-for-write.js';
import { lockParents } from './lock-parents.js';
import { underParentRules, type Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { releaseLookups } from './release-lookups.js';
import { deleteRows } from './row-writer.js';
import { behaviorOf, restricted, surveyDelete } from './survey-delete.js';
import { applyRules, guardsDeletes } from './validation-rules.js';

/** Deletes a record, with whatever cascades from it. It lands whole or not at all, and gives all that went. */
export async function deleteRecord(context: WriteContext, target: Target): Promise<Doomed> {
  await lockParents(context, [target]);
  const { draft } = await loadForWrite(context, target, 'delete');
  const { access, schema, store } = context;
  await draft.model.system?.onWrite?.({
    access,
    catalog: schema.registry.catalog,
    transaction: store,
    previous: draft.previous,
  });

  // Its own hooks go first, since they may clear away what stands in its way.
  await beforeWrite(draft, 'delete', { id: target.id });
  return carryOut(context, draft.model, [target.id], draft.get('organization_id'));
}

/**
 * Deletes records with every check of a single delete, in a few statements for all of them. Says false, and does
 * nothing, if the caller may not delete one, or if hooks or rules have to see each: then delete them one by one.
 */
export async function deleteTogether(
  context: WriteContext,
  object: string,
  ids: readonly string[],
): Promise<boolean> {
  const policy = context.policies.of(context.schema.serve(object));
  const { model } = policy;
  if (model.system || isJudged(context, model)) return false;
  const [id, home] = [column('id'), column('organization_id')];
  const allowed = { kind: 'test', predicate: policy.rows('delete') } as const;
  const rows = await context.store.records.select(
    { table: model.table, columns: [id, home, allowed], guard: oneOf(id, ids) },
    { lock: 'delete' },
  );
  if (rows.length < ids.length || rows.some((row) => row[2] !== 1)) return false;
  for (const [organizationId, own] of groupBy(rows, (row) => row[1] ?? null)) {
    await carryOut(
      context,
      model,
      own.map(([each]) => String(each)),
      organizationId,
    );
  }
  return true;
}

async function carryOut(
  context: WriteContext,
  root: ObjectModel,
  rootIds: string[],
  organizationId: Json,
): Promise<Doomed> {
  const survey = (): ReturnType<typeof surveyDelete> =>
    surveyDelete(context, root, rootIds, organizationId);
  const { doomed, holders } = await survey();
  const blocker = holders.find(({ field }) => behaviorOf(field) === 'restrict');
  if (blocker) throw restricted(blocker);

  const cascade = causedBy(context, 'cascade');
  const parts = [...doomed].map(([model, ids]) => ({
    model,
    // The roots come first in their set.
    ids: [...ids].slice(model === root ? rootIds.length : 0),
    within: cascade,
  }));
  parts.unshift({ model: root, ids: rootIds, within: context });
  const watched = new Map<string, RecordDraft>();
  for (const { model, ids, within } of parts) {
    for (const id of isJudged(context, model) || needsRollups(context, model) ? ids : []) {
      const record = await loadForUpkeep(within, model, id);
      if (!record) continue;
      if (within === cascade) await beforeWrite(record, 'delete', { id });
      if (guardsDeletes(model)) await followLookups(record);
      await applyRules(record, 'delete');
      record.refuseIfFailed();
      watched.set(model.tableId + id, record);
    }
  }

  await releaseLookups(causedBy(context, 'release'), holders, doomed);
  if (holders.some(({ model }) => hasHooks(context, model, 'update'))) {
    // A hook may have kept a lookup as it was, or have pointed another record at one that goes.
    const again = await survey();
    const straggler =
      again.holders[0] ??
      again.cascades.find(({ model, ids }) => ids.some((id) => !doomed.get(model)?.has(id)));
    if (straggler) throw restricted(straggler);
  }
  await underParentRules(context, [...watched.values()], doomed, async () => {
    for (const { model, ids, within } of parts) {
      await deleteRows(within, model, ids, (id) => watched.get(model.tableId + id));
    }
  });
  for (const record of watched.values()) {
    await afterWrite(record, 'delete', { id: record.get('id') });
  }
  return doomed;
}

/** Whether any rule or hook has a say in the deletes of an object. */
function isJudged(context: WriteContext, model: ObjectModel): boolean {
  return (
    guardsDeletes(model) ||
    ruledLinksOf(model, context.schema).length > 0 ||
    hasHooks(context, model, 'delete')
  );
}

/** Observers get a record's roll-ups as they were before any of its children went. */
function needsRollups(context: WriteContext, model: ObjectModel): boolean {
  return (
    observersOf(context, model, 'delete').length > 0 && [...model.allFields.values()].some(isRollup)
  );
}
