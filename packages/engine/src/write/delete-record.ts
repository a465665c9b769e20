import { chunks, ObjectsmithError, remember } from '@objectsmith/core';
import { and, column, not, oneOf, type Predicate, type Source } from '@objectsmith/driver-sql';
import { LIMITS, fieldTraits, type Json } from '@objectsmith/spec';
import { afterWrite, beforeWrite, hasHooks } from '../hooks/run-hooks.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { ruledLinksOf } from '../model/ruled-rollups.js';
import type { Referrer } from '../model/schema.js';
import { hasAny } from '../query/bind-filter.js';
import { storedTerm } from '../query/term.js';
import type { WriteContext } from '../record-context.js';
import { loadForUpkeep, loadForWrite, type Target } from './load-for-write.js';
import { lockParents } from './lock-parents.js';
import { underParentRules } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { releaseLookups, type Pointer } from './release-lookups.js';
import { deleteRow, observersOf } from './row-writer.js';
import { applyRules, guardsDeletes } from './validation-rules.js';

const ORGANIZATION = column('organization_id');

/** Deletes a record, with whatever cascades from it. It lands whole or not at all. */
export async function deleteRecord(context: WriteContext, target: Target): Promise<void> {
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
  const survey = (): ReturnType<typeof gather> =>
    gather(context, draft.model, target.id, draft.get('organization_id'));
  const { doomed, pointers } = await survey();
  const stays = ({ model, id }: Pointer): boolean => !doomed.get(model)?.has(id);
  const holders = pointers.filter(stays);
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
    const straggler = (await survey()).pointers.find(stays);
    if (straggler) throw restricted(straggler);
  }
  await underParentRules(context, [...watched.values()], doomed, async () => {
    for (const [model, ids] of doomed) {
      for (const id of ids) await deleteRow(context, model, id, watched.get(model.tableId + id));
    }
  });
  for (const record of watched.values()) {
    await afterWrite(record, 'delete', { id: record.get('id') });
  }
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

function behaviorOf(field: FieldModel): NonNullable<FieldModel['deleteBehavior']> {
  const { required, deleteBehavior } = field;
  if (fieldTraits(field).isOwned) return deleteBehavior === 'restrict' ? 'restrict' : 'cascade';
  const behavior = deleteBehavior ?? 'set_null';
  return behavior === 'set_null' && required ? 'restrict' : behavior;
}

/** Follows lookups backwards from a record. The caller must be allowed to delete all that cascades. */
async function gather(
  context: WriteContext,
  root: ObjectModel,
  rootId: string,
  organizationId: Json,
): Promise<{ doomed: Map<ObjectModel, Set<string>>; pointers: Pointer[] }> {
  const doomed = new Map([[root, new Set([rootId])]]);
  const pointers: Pointer[] = [];
  const pending: [ObjectModel, string[]][] = [[root, [rootId]]];
  for (const [parent, parentIds] of pending) {
    for (const referrer of context.schema.referrersOf(parent.name)) {
      const { model, field } = referrer;
      // Lookups between tenanted objects stay in one organization, and their indexes start with it.
      const near =
        !parent.tenanted ||
        !model.tenanted ||
        !root.tenanted ||
        oneOf(ORGANIZATION, [organizationId as string]);
      const pointing = and(near, hasAny(storedTerm(field, 'INVALID_FIELD'), parentIds));
      const ids = await referringIds(context, referrer, pointing);
      for (const id of ids) pointers.push({ model, field, id });
      if (behaviorOf(field) !== 'cascade') continue;
      const known = remember(doomed, model, () => new Set());
      const fresh = ids.filter((id) => !known.has(id));
      for (const id of fresh) known.add(id);
      for (const batch of chunks(fresh, LIMITS.records)) pending.push([model, batch]);
    }
  }
  return { doomed, pointers };
}

async function referringIds(
  { store, policies, access }: WriteContext,
  referrer: Referrer,
  pointing: Predicate,
): Promise<string[]> {
  const { model, field } = referrer;
  const reached =
    !model.tenanted ||
    oneOf(
      ORGANIZATION,
      access.scope.map((part) => part.organizationId),
    );
  const deletable = behaviorOf(field) !== 'cascade' || policies.of(model).rows('delete');
  const source: Source = {
    table: model.table,
    columns: [
      column('id'),
      { kind: 'test', predicate: not(reached) },
      { kind: 'test', predicate: not(deletable) },
    ],
    guard: pointing,
  };
  // Locked, so that none moves to another parent, or gains a child, before this commits.
  const rows = await store.records.select(source, { lock: 'delete' });
  // Deleting a record that is outside tenancy must not change another tenant's records.
  if (rows.some(([, beyondWall]) => beyondWall === 1)) throw restricted(referrer);
  if (rows.some(([, , kept]) => kept === 1)) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `This would also delete records of "${model.name}" that you cannot delete.`,
    );
  }
  return rows.map(([id]) => String(id));
}

function restricted({ model, field }: Referrer): ObjectsmithError {
  const message = `Records of "${model.name}" point at this one through "${field.name}". Change or delete them first.`;
  return new ObjectsmithError('DELETE_RESTRICTED', message, {
    object: model.name,
    field: field.name,
  });
}
