import { ObjectsmithError } from '@objectsmith/core';
import { and } from '@objectsmith/driver-sql';
import { fieldTraits, own, type JsonObject } from '@objectsmith/spec';
import { causedBy } from '../changes/cause.js';
import { afterWrite, beforeWrite } from '../hooks/run-hooks.js';
import { knownField, storedFields } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { membersOf, parseValue } from '../values/field-values.js';
import { assign, demandEditable, isReadOnly, STAMPS } from './apply-input.js';
import { findTargets } from './check-lookups.js';
import { admissionOf, homeOf } from './create-record.js';
import { demandTransferable } from './demand-transferable.js';
import { clearEmptyKeys, computeFields, fillDefaults } from './derive-values.js';
import { loadForUpkeep, loadForWrite, type Target } from './load-for-write.js';
import { lockParents } from './lock-parents.js';
import { RecordDraft } from './record-draft.js';
import { writeRow } from './row-writer.js';
import { storeDraft } from './store-draft.js';
import { completeUpdate } from './update-record.js';
import { validateDraft } from './validate-draft.js';

// These write values that the engine itself once stored, so they take what no caller may send: ids, numbers and stamps.
// Each gives the lookups that lost a value, because its record is gone.

/** Stores a deleted record again, whole. Its caller has to be someone who could create it and delete it. */
export async function reviveRecord(
  context: WriteContext,
  object: string,
  stored: JsonObject,
): Promise<string[]> {
  const policy = context.policies.of(context.schema.serve(object));
  const { organizationId, standing } = homeOf(context, policy, stored);
  policy.demand('create', [standing]);
  policy.demand('delete', [standing]);

  const draft = new RecordDraft(policy.model, context);
  draft.isHistorical = true;
  draft.isAsItWas = true;
  const data: JsonObject = {};
  for (const field of storedFields(policy.model)) {
    const { name } = field;
    if (name === 'id' || STAMPS.has(name)) draft.set(name, own(stored, name) ?? null);
    else if (name === 'organization_id') draft.set(name, organizationId);
    else if (field.expression === undefined) data[name] = own(stored, name) ?? null;
  }
  await lockParents(context, [{ object, data }]);
  const cleared = await fill(draft, data);
  await beforeWrite(draft, 'create', data);
  await fillDefaults(context, draft, data);
  computeFields(draft);
  clearEmptyKeys(draft);
  await validateDraft(context, draft);
  await storeDraft(draft, and(admissionOf(standing), policy.rows('delete')));
  await afterWrite(draft, 'create', data);
  return cleared;
}

/**
 * Gives some fields their earlier values. Someone who may change every record is not held to its present state.
 * Where it `merges` with later edits, the result is new: hooks have their say, and read-only fields are theirs to set.
 */
export async function putBack(
  context: WriteContext,
  target: Target,
  values: JsonObject,
  { merges }: { merges: boolean },
): Promise<string[]> {
  await lockParents(context, [{ ...target, data: values }]);
  const { draft, policy, standing } = await loadForWrite(context, target, 'edit');
  draft.isHistorical = standing.permission.modifyAllRecords === true;
  draft.isAsItWas = !merges;
  const data: JsonObject = {};
  for (const [name, value] of Object.entries(values)) {
    if (!isReadOnly(knownField(draft.model, name), false)) demandEditable(policy, standing, name);
    else if (merges && !draft.isHistorical) continue;
    if (draft.isHistorical) draft.setByHooks.add(name);
    data[name] = value;
  }
  const cleared = await fill(draft, data);
  await demandTransferable(draft, standing);
  await completeUpdate(
    draft,
    data,
    and(standing.sharing('create'), standing.rules('edit', 'check')),
  );
  return cleared;
}

/** Fills lookups that a delete has cleared. Like clearing them, that takes no permission. */
export async function relink(
  context: WriteContext,
  { object, id }: Target,
  data: JsonObject,
): Promise<string[]> {
  const draft = await loadForUpkeep(causedBy(context, 'relink'), context.schema.known(object), id);
  if (!draft) return [];
  for (const name of Object.keys(data)) draft.setByHooks.add(name);
  const cleared = await fill(draft, data);
  await completeUpdate(draft, data, true);
  return cleared;
}

/** Empties unique fields that are about to be put back, so that another record can have their values first. No rule sees this. */
export async function vacate(
  context: WriteContext,
  target: Target,
  fields: readonly string[],
): Promise<void> {
  const { draft } = await loadForWrite(causedBy(context, 'vacate'), target, 'edit');
  for (const name of fields) draft.set(name, null);
  await writeRow(draft);
}

async function fill(draft: RecordDraft, data: JsonObject): Promise<string[]> {
  const { context, model } = draft;
  const [cleared, lookups]: [string[], string[]] = [[], []];
  for (const [name, value] of Object.entries(data)) {
    const field = knownField(model, name);
    assign(draft, field, parseValue(value, field));
    if (!field.reference || draft.hasFailed(name)) continue;
    lookups.push(name);
    // A user who has left stays in the records that name them.
    if (context.schema.known(field.reference).system?.homes) continue;
    const ids = membersOf(draft.get(name), field) as string[];
    const asked = [...new Set(ids)].filter((id) => !context.comeback?.ids.has(id));
    const found = new Set(await findTargets(context, draft, field, asked, true));
    const staying = ids.filter((id) => found.has(id) || context.comeback?.ids.has(id));
    if (staying.length === ids.length) continue;
    if (staying.length === 0 && (field.required === true || fieldTraits(field).isOwned)) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        `Its "${name}" is a deleted record of "${field.reference}". Restore that first, or erase this one.`,
        { field: name },
      );
    }
    draft.set(name, field.list ? staying : null);
    cleared.push(name);
  }
  draft.settled = lookups;
  return cleared;
}
