import { present } from '@objectsmith/core';
import { expressionOf } from '../model/object-model.js';
import { rollupRulesOf, type RollupRules } from '../model/ruled-rollups.js';
import { isBlank } from '../values/field-values.js';
import { followLookups } from './follow-lookups.js';
import { findWhole } from './load-for-write.js';
import { RecordDraft } from './record-draft.js';
import { validationFailed } from './validation-failed.js';
import { applyRule } from './validation-rules.js';

/** In a comeback, leaves a record's own rules on roll-ups until all is written. Gives those rules. */
export function putOffRollupRules(draft: RecordDraft): RollupRules | undefined {
  const { context, model, previous } = draft;
  const rules = context.comeback && rollupRulesOf(model);
  if (!rules || rules.rollups.length === 0) return undefined;
  const id = draft.get('id') as string;
  context.comeback?.checks.set(`own ${model.tableId} ${id}`, async () => {
    const record = await findWhole(context, model, id);
    if (!record) return;
    const last = new RecordDraft(model, context, previous);
    for (const [name, value] of Object.entries(record)) last.set(name, value);
    last.settled = [...model.allFields.keys()];
    await followLookups(last);
    for (const rule of rules.validations) {
      await applyRule(rule, last, previous ? 'update' : 'insert');
    }
    for (const field of rules.required.filter(({ name }) => isBlank(last.get(name)))) {
      const condition = present(expressionOf(field, 'requiredWhen'), 'a condition');
      if (last.evaluate(condition, field.name) === true) {
        last.fail(field.name, { code: 'required', message: 'is required' });
      }
    }
    const place = `The record ${id} of "${model.name}" cannot be as it was.`;
    const errors = last.errors.map((error) => ({ ...error, message: `${place} ${error.message}` }));
    if (errors.length > 0) throw validationFailed(errors);
  });
  return rules;
}
