import { groupBy, isRefusal, ObjectsmithError, present } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import type { FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { loadForUpkeep } from './load-for-write.js';
import type { Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import type { Holders } from './survey-delete.js';
import { completeUpdate } from './update-record.js';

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
    for (const { ids } of lookups) {
      for (const id of ids) {
        const draft = done.has(id) ? undefined : await loadForUpkeep(context, model, id);
        done.add(id);
        if (draft) await release(draft, fields, doomed);
      }
    }
  }
}

async function release(
  draft: RecordDraft,
  fields: readonly FieldModel[],
  doomed: Doomed,
): Promise<void> {
  const data: JsonObject = {};
  for (const { name, reference } of fields) {
    const gone = doomed.get(draft.context.schema.known(reference));
    const stays = (id: unknown): boolean => !gone?.has(id as string);
    const value = draft.get(name);
    if (Array.isArray(value)) draft.set(name, value.filter(stays));
    else if (!stays(value)) draft.set(name, null);
    if (draft.changed(name)) data[name] = draft.get(name);
  }
  const cleared = Object.keys(data);
  // A hook may have seen to it already.
  if (cleared.length === 0) return;
  try {
    await completeUpdate(draft, data, true, doomed);
  } catch (error) {
    if (!isRefusal(error)) throw error;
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
