import { conditionalOptions, type ConditionalOption } from '../model/conditional-options.js';
import { defaultExpression, defaultOf } from '../values/default-value.js';
import { membersOf } from '../values/field-values.js';
import { followedBy, followLookups } from './follow-lookups.js';
import type { RecordDraft } from './record-draft.js';

/** Refuses the options that a write chooses although their `visibleWhen` does not hold. */
export async function checkOptions(draft: RecordDraft): Promise<void> {
  const { model, context } = draft;
  // A record that goes back to how it was chooses nothing.
  if (context.restores === true || (context.comeback && draft.isHistorical)) return;
  for (const each of conditionalOptions(model, context.schema)) {
    const { field, option, condition } = each;
    if (!membersOf(draft.get(field.name), field).includes(option)) continue;
    if (isExempt(draft, each)) continue;
    await followLookups(draft, followedBy(condition, model, context.schema));
    if (draft.evaluate(condition, field.name) === true) continue;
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
export function isExempt(
  draft: RecordDraft,
  { field, option, readsUser }: ConditionalOption,
): boolean {
  const { access, actsForStranger } = draft.context;
  if (membersOf(draft.before(field.name), field).includes(option)) return true;
  if (!readsUser) return false;
  // A form sends the default as it sends a choice, so the two cannot be told apart.
  const start = draft.previous || defaultExpression(field) ? null : defaultOf(field, draft.scope);
  return (
    (access.isSystem && !actsForStranger) ||
    draft.setByHooks.has(field.name) ||
    field.expression !== undefined ||
    membersOf(start, field).includes(option)
  );
}
