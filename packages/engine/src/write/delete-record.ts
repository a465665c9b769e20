import { afterWrite, beforeWrite, hasHooks } from '../hooks/run-hooks.js';
import type { ObjectModel } from '../model/object-model.js';
import { ruledLinksOf } from '../model/ruled-rollups.js';
import type { WriteContext } from '../record-context.js';
import { loadForUpkeep, loadForWrite, type Target } from './load-for-write.js';
import { lockParents } from './lock-parents.js';
import { underParentRules, type Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { releaseLookups } from './release-lookups.js';
import { deleteRows, observersOf } from './row-writer.js';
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
  });

  // Its own hooks go first, since they may clear away what stands in its way.
  await beforeWrite(draft, 'delete', { id: target.id });
  const survey = (): ReturnType<typeof surveyDelete> =>
    surveyDelete(context, draft.model, target.id, draft.get('organization_id'));
  const { doomed, holders } = await survey();
  const blocker = holders.find(({ field }) => behaviorOf(field) === 'restrict');
  if (blocker) throw restricted(blocker);

  const cascade = causedBy(context, 'cascade');
  const watched = new Map<string, RecordDraft>();
  for (const [model, ids] of doomed) {
    for (const id of isWatched(context, model) ? ids : []) {
      const isTarget = model === draft.model && id === target.id;
      const record = await loadForUpkeep(isTarget ? context : cascade, model, id);
      if (!record) continue;
      if (!isTarget) await beforeWrite(record, 'delete', { id });
      applyRules(record, 'delete');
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
    for (const [model, ids] of doomed) {
      await deleteRows(context, model, ids, (id) => watched.get(model.tableId + id));
    }
  });
  for (const record of watched.values()) {
    await afterWrite(record, 'delete', { id: record.get('id') });
  }
  return doomed;
}

function causedBy(context: WriteContext, kind: string): WriteContext {
  return { ...context, cause: { kind, parent: context.cause } };
}

/** Whether any rule, hook or observer needs the records of an object that are deleted. */
function isWatched(context: WriteContext, model: ObjectModel): boolean {
  return (
    guardsDeletes(model) ||
    ruledLinksOf(model, context.schema).length > 0 ||
    hasHooks(context, model, 'delete') ||
    observersOf(context, model, 'delete').length > 0
  );
}
