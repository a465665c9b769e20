import { conditionalOptions } from '../model/conditional-options.js';
import { expressionOf, storedFields, type FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { isBlank } from '../values/field-values.js';
import { checkLookups, type LookupBatch } from './check-lookups.js';
import { checkOptions } from './check-options.js';
import { followedBy, followedByRules, followLookups } from './follow-lookups.js';
import { putOffRollupRules } from './put-off-rules.js';
import type { RecordDraft } from './record-draft.js';
import { applyRules } from './validation-rules.js';

/** Refuses a draft with everything that is wrong with it, apart from what it leaves to `lookups`. */
export async function validateDraft(
  context: WriteContext,
  draft: RecordDraft,
  lookups?: LookupBatch,
): Promise<void> {
  // Rules would misjudge a record that lacks the values which were just turned away.
  const isWhole = draft.errors.length === 0;
  const followed = followedByRules(draft.model, context.schema);
  if (followed.size > 0) await followLookups(draft, followed);
  const later = putOffRollupRules(draft);
  for (const field of storedFields(draft.model)) {
    if (isMissing(draft, field, later?.required.includes(field))) {
      draft.fail(field.name, { code: 'required', message: 'is required' });
    }
    if (!context.access.isSystem && isLocked(draft, field)) {
      draft.fail(field.name, { code: 'read_only', message: 'is read-only in this state' });
    }
  }
  await checkLookups(context, draft, lookups);
  if (isWhole && conditionalOptions(draft.model, context.schema).length > 0) {
    await checkOptions(draft);
  }
  if (isWhole) await applyRules(draft, draft.previous ? 'update' : 'insert', later?.validations);
  draft.refuseIfFailed();

  const { access, schema, store: transaction } = context;
  await draft.model.system?.onWrite?.({
    access,
    catalog: schema.registry.catalog,
    transaction,
    values: draft.values,
    previous: draft.previous,
  });
}

/** A record that came back from retirement without a required value stays editable. */
function isMissing(draft: RecordDraft, field: FieldModel, isPutOff = false): boolean {
  if (!field.required && field.requiredWhen === undefined) return false;
  if (!isBlank(draft.get(field.name))) return false;
  if (field.required) return !draft.previous || draft.changed(field.name);
  const requiredWhen = isPutOff ? undefined : expressionOf(field, 'requiredWhen');
  return requiredWhen !== undefined && draft.evaluate(requiredWhen, field.name) === true;
}

function isLocked(draft: RecordDraft, field: FieldModel): boolean {
  return (
    field.readonlyWhen !== undefined &&
    draft.changed(field.name) &&
    !draft.setByHooks.has(field.name) &&
    isLockedIn(draft, field)
  );
}

/**
 * Locked when the condition holds before the write and after it: one write may fill in and close, or reopen and edit.
 * Pointing a lookup away from the record that locks it is no way to reopen.
 */
export function isLockedIn(draft: RecordDraft, field: FieldModel): boolean {
  const readonlyWhen =
    draft.previous && !field.expression ? expressionOf(field, 'readonlyWhen') : undefined;
  if (!readonlyWhen) return false;
  const followed = followedBy(readonlyWhen, draft.model, draft.context.schema).keys();
  const moved = Array.from(followed, ({ name }) => name).filter((name) => draft.changed(name));
  const holdsAfter =
    draft.evaluate(readonlyWhen, field.name) === true ||
    (moved.length > 0 && draft.evaluateBefore(readonlyWhen, field.name, moved) === true);
  return holdsAfter && draft.evaluateBefore(readonlyWhen, field.name) === true;
}
