import { conditionalOptions, type ConditionalOption } from '../model/conditional-options.js';
import { membersOf } from '../values/field-values.js';
import { followedBy, followLookups } from './follow-lookups.js';
import type { RecordDraft } from './record-draft.js';

/** Refuses the options that a write chooses although their `visibleWhen` does not hold. */
export async function checkOptions(draft: RecordDraft): Promise<void> {
  const { model, context } = draft;
  // A record that goes back to how it was chooses nothing.
  if (context.restores === true || (context.comeback && draft.isHistorical)) return;
  for (const each of conditionalOptions(model, context.schema)) {
    const { field, option } = each;
    if (!membersOf(draft.get(field.name), field).includes(option)) continue;
    if (await mayChoose(draft, each)) continue;
    const label = field.options?.find(({ value }) => value === option)?.label ?? option;
    const reason = each.readsUser
      ? 'is not yours to choose here'
      : "does not go with the record's other values";
    draft.fail(field.name, {
      code: 'hidden_option',
      message: `cannot be ${label}: that option ${reason}`,
    });
  }
}

/** A record keeps an option that it has. A condition on the user does not bind the values that the app itself gives. */
export async function mayChoose(
  draft: RecordDraft,
  { field, option, condition, readsUser }: ConditionalOption,
): Promise<boolean> {
  const { model, context } = draft;
  if (membersOf(draft.before(field.name), field).includes(option)) return true;
  const isOwn =
    (context.access.isSystem && !context.actsForStranger) ||
    draft.setByHooks.has(field.name) ||
    field.expression !== undefined;
  if (readsUser && isOwn) return true;
  await followLookups(draft, followedBy(condition, model, context.schema));
  return draft.evaluate(condition, field.name) === true;
}
