import { fieldReads, remember } from '@objectsmith/core';
import { isList, type FieldStates, type JsonObject } from '@objectsmith/spec';
import { conditionalOptions, type ConditionalOption } from '../model/conditional-options.js';
import { expressionOf, storedFields, type FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { hasDefault } from '../values/default-value.js';
import { membersOf } from '../values/field-values.js';
import { applyInput, isReadOnly } from './apply-input.js';
import { isExempt } from './check-options.js';
import { blankDraft, startRollups } from './create-record.js';
import { computeFields, fillDefault } from './derive-values.js';
import { followedByOptions, followLookups } from './follow-lookups.js';
import { loadForWrite } from './load-for-write.js';
import type { RecordDraft } from './record-draft.js';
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

  // A write of any other field is refused before its conditions could tell of what they read.
  const isOpen = (field: FieldModel): boolean =>
    !standing.hidden.has(field.name) &&
    standing.isEditable(field.name) &&
    !isReadOnly(field, context.access.isSystem);
  const readonly = fields.filter((field) => {
    const condition = expressionOf(field, 'readonlyWhen');
    // A field that locks itself can be changed to a value that does not.
    const readsItself =
      condition &&
      fieldReads(condition).some(({ of, name }) => of === 'record' && name === field.name);
    return !readsItself && isOpen(field) && isLockedIn(draft, field);
  });
  const options = conditionalOptions(policy.model, context.schema).filter(
    (each) => isOpen(each.field) && !isExempt(draft, each),
  );
  return {
    readonly: readonly.map(({ name }) => name),
    hiddenOptions: await hiddenAmong(options, draft),
  };
}

/** Judges each option as a write would: on the record that choosing it leads to. */
async function hiddenAmong(
  options: readonly ConditionalOption[],
  draft: RecordDraft,
): Promise<FieldStates['hiddenOptions']> {
  const followed = followedByOptions(draft.model, draft.context.schema);
  const isMoving = [...followed.keys()].some(({ expression }) => expression !== undefined);
  const hidden = new Map<string, string[]>();
  for (const [at, { field, option, condition }] of options.entries()) {
    const held = draft.get(field.name);
    const members = new Set([...membersOf(held, field), option]);
    draft.set(field.name, isList(field) ? [...members] : option);
    computeFields(draft);
    if (at === 0 || isMoving) await followLookups(draft, followed);
    if (draft.evaluate(condition, field.name) !== true) {
      remember(hidden, field.name, () => []).push(option);
    }
    draft.set(field.name, held);
  }
  return Object.fromEntries(hidden);
}
