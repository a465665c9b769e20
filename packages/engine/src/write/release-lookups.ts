import { chunks, groupBy, isRefusal, ObjectsmithError, present } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import { hasHooks } from '../hooks/hooks-at.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { rollupRulesOf, ruledLinksOf } from '../model/ruled-rollups.js';
import type { WriteContext } from '../record-context.js';
import { uniqueFields } from './derive-values.js';
import { readsItsPeers } from './follow-lookups.js';
import { loadAllForUpkeep, loadForUpkeep } from './load-for-write.js';
import type { Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { updateRows } from './row-writer.js';
import { stampUpdate } from './store-draft.js';
import type { Holders } from './survey-delete.js';
import { completeUpdate, prepareUpdate } from './update-record.js';

/** So many records are checked in a few milliseconds. */
const TOGETHER = 200;

interface Releasing {
  context: WriteContext;
  model: ObjectModel;
  fields: readonly FieldModel[];
  doomed: Doomed;
}

/**
 * Takes the doomed ids out of the lookups that hold them. Each record gets one update, under its rules
 * and hooks. That takes no permission of the caller's: the lookup's `deleteBehavior` allows it.
 */
export async function releaseLookups(
  context: WriteContext,
  holders: readonly Holders[],
  doomed: Doomed,
): Promise<void> {
  for (const [model, lookups] of groupBy(holders, (each) => each.model)) {
    const fields = [...new Set(lookups.map(({ field }) => field))];
    const done = new Set<string>();
    const release = isIndependent(context, model) ? releaseTogether : releaseInTurn;
    for (const batch of lookups.flatMap(({ ids }) => [...chunks(ids, TOGETHER)])) {
      const fresh = batch.filter((id) => done.size < done.add(id).size);
      await release({ context, model, fields, doomed }, fresh);
    }
  }
}

/** Whether the update of one record can have no bearing on that of the next, and no unique value can refuse it. */
function isIndependent(context: WriteContext, model: ObjectModel): boolean {
  const { schema } = context;
  return (
    !hasHooks(context, model, 'update') &&
    !readsItsPeers(model, schema) &&
    ruledLinksOf(model, schema).length === 0 &&
    rollupRulesOf(model).rollups.length === 0 &&
    uniqueFields(model).every((name) => model.fields.get(name)?.expression === undefined)
  );
}

async function releaseInTurn(releasing: Releasing, ids: readonly string[]): Promise<void> {
  const { context, model, doomed } = releasing;
  for (const id of ids) {
    const draft = await loadForUpkeep(context, model, id);
    const data = draft && clear(releasing, draft);
    if (data) await explained(draft, data, completeUpdate(draft, data, true, doomed));
  }
}

async function releaseTogether(releasing: Releasing, ids: readonly string[]): Promise<void> {
  const { context, model } = releasing;
  for await (const drafts of loadAllForUpkeep(context, model, ids)) {
    const cleared = new Map<RecordDraft, JsonObject>();
    for (const draft of drafts) {
      const data = clear(releasing, draft);
      if (!data) continue;
      await explained(draft, data, prepareUpdate(draft, data));
      stampUpdate(draft);
      cleared.set(draft, data);
    }
    const [first] = cleared;
    if (first) await explained(...first, updateRows(context, model, [...cleared.keys()]));
  }
}

/** Clears a draft's lookups, and gives those that changed. A hook may have seen to them already. */
function clear({ fields, doomed }: Releasing, draft: RecordDraft): JsonObject | undefined {
  let data: JsonObject | undefined;
  for (const { name, reference } of fields) {
    const gone = doomed.get(draft.context.schema.known(reference));
    const stays = (id: unknown): boolean => !gone?.has(id as string);
    const value = draft.get(name);
    if (Array.isArray(value)) draft.set(name, value.filter(stays));
    else if (!stays(value)) draft.set(name, null);
    if (draft.changed(name)) (data ??= {})[name] = draft.get(name);
  }
  return data;
}

/** Waits for a step of an update. If that is refused, it says what this has to do with the delete. */
async function explained(
  draft: RecordDraft,
  data: JsonObject,
  step: Promise<unknown>,
): Promise<void> {
  try {
    await step;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const cleared = Object.keys(data);
    const needed = cleared.find((name) =>
      draft.errors.some(({ field, code }) => field === name && code === 'required'),
    );
    const [object, field] = [draft.model.name, present(needed ?? cleared[0], 'a lookup')];
    const message = `A record of "${object}" points at this one through "${field}", which cannot be cleared: ${error.message}`;
    const details = { ...error.details, object, field };
    // A lookup that `requiredWhen` demands restricts, as a required one does.
    throw needed
      ? new ObjectsmithError('DELETE_RESTRICTED', message, details, { cause: error })
      : new ObjectsmithError(error.code, message, details, { cause: error });
  }
}
