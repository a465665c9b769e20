import { groupBy, isRefusal, ObjectsmithError, present } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import type { Referrer } from '../model/schema.js';
import type { WriteContext } from '../record-context.js';
import { loadForUpkeep } from './load-for-write.js';
import type { Doomed } from './parent-rules.js';
import { completeUpdate } from './update-record.js';

/** A record that points at one being deleted, and the lookup by which it does. */
export interface Pointer extends Referrer {
  id: string;
}

/**
 * Takes the doomed ids out of the lookups that hold them. Each record gets one update, under its rules
 * and hooks. That takes no permission of the caller's: the lookup's `deleteBehavior` allows it.
 */
export async function releaseLookups(
  context: WriteContext,
  holders: readonly Pointer[],
  doomed: Doomed,
): Promise<void> {
  for (const pointers of groupBy(holders, ({ model, id }) => model.tableId + id).values()) {
    const first = present(pointers[0], 'a pointer');
    const draft = await loadForUpkeep(context, first.model, first.id);
    if (!draft) continue;
    const data: JsonObject = {};
    for (const { name, reference } of pointers.map(({ field }) => field)) {
      const gone = doomed.get(context.schema.known(reference));
      const stays = (id: unknown): boolean => !gone?.has(id as string);
      const value = draft.get(name);
      if (Array.isArray(value)) draft.set(name, value.filter(stays));
      else if (!stays(value)) draft.set(name, null);
      data[name] = draft.get(name);
    }
    try {
      await completeUpdate(draft, data, true, doomed);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const isNeeded = ({ field }: Pointer): boolean =>
        draft.errors.some((each) => each.field === field.name && each.code === 'required');
      const needed = pointers.find(isNeeded);
      // A lookup that `requiredWhen` demands restricts, as a required one does.
      throw refusalOf(needed ?? first, needed ? 'DELETE_RESTRICTED' : error.code, error);
    }
  }
}

function refusalOf(
  { model, field }: Referrer,
  code: ObjectsmithError['code'],
  cause: ObjectsmithError,
): ObjectsmithError {
  const message = `A record of "${model.name}" points at this one through "${field.name}", which cannot be cleared: ${cause.message}`;
  const details = { ...cause.details, object: model.name, field: field.name };
  return new ObjectsmithError(code, message, details, { cause });
}
