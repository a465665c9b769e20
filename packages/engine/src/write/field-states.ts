import { fieldReads, remember } from '@objectsmith/core';
import type { FieldStates, JsonObject } from '@objectsmith/spec';
import { conditionalOptions } from '../model/conditional-options.js';
import { expressionOf, storedFields } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { hasDefault } from '../values/default-value.js';
import { applyInput } from './apply-input.js';
import { mayChoose } from './check-options.js';
import { blankDraft, startRollups } from './create-record.js';
import { computeFields, fillDefault } from './derive-values.js';
import { followLookups } from './follow-lookups.js';
import { loadForWrite } from './load-for-write.js';
import { isLockedIn } from './validate-draft.js';

/**
 * What a write of some values would meet: the fields that are locked, and the options that are hidden.
 * It takes the permissions of that write. No hook runs, and a value that does not fit is passed over.
 */
export async function fieldStates(
  context: WriteContext,
  object: string,
  id: string | undefined,
  data: JsonObject,
): Promise<FieldStates> {
  const policy = context.policies.of(context.schema.serve(object));
  const { draft, standing } =
    id === undefined
      ? blankDraft(context, policy, data)
      : await loadForWrite(context, { object, id }, 'edit');
  const { id: chosen, organization_id, ...values } = data;
  applyInput(context, draft, policy, standing, values);
  if (!draft.previous) startRollups(draft);
  const fields = storedFields(policy.model);
  for (const field of draft.previous ? [] : fields) {
    if (!Object.hasOwn(data, field.name) && hasDefault(field)) await fillDefault(draft, field);
  }
  computeFields(draft);
  await followLookups(draft);

  const readonly = fields.filter((field) => {
    const condition = expressionOf(field, 'readonlyWhen');
    // A field that locks itself can be changed to a value that does not.
    const readsItself =
      condition &&
      fieldReads(condition).some(({ of, name }) => of === 'record' && name === field.name);
    return !readsItself && !standing.hidden.has(field.name) && isLockedIn(draft, field);
  });
  const hiddenOptions = new Map<string, string[]>();
  for (const each of conditionalOptions(policy.model, context.schema)) {
    const { name } = each.field;
    if (standing.hidden.has(name) || (await mayChoose(draft, each))) continue;
    remember(hiddenOptions, name, () => []).push(each.option);
  }
  return {
    readonly: readonly.map(({ name }) => name),
    hiddenOptions: Object.fromEntries(hiddenOptions),
  };
}
