import { parseExpression, present, type Expression } from '@objectsmith/core';
import { sourceOf, type JsonObject, type ValidationDefinition } from '@objectsmith/spec';
import { Policies } from '../access/policies.js';
import { expressionOf, type ObjectModel } from '../model/object-model.js';
import { rollupRulesOf, ruledLinksOf } from '../model/ruled-rollups.js';
import type { WriteContext } from '../record-context.js';
import { isBlank } from '../values/field-values.js';
import { followLookups } from './follow-lookups.js';
import { findWhole } from './load-for-write.js';
import { lockInOrder, withAncestors, type Parent } from './lock-parents.js';
import { RecordDraft } from './record-draft.js';
import { validationFailed, type FieldError } from './validation-failed.js';
import { applyRule } from './validation-rules.js';
import { worsens } from './worsens.js';

/** The records that a delete takes, by their objects. */
export type Doomed = ReadonlyMap<ObjectModel, ReadonlySet<string>>;

/** A parent whose figures a child's write may change, by the lookup `link`. */
interface Affected extends Parent {
  child: RecordDraft;
  link: string;
}

/**
 * Runs the step that stores or deletes some records, and refuses it if the rules of a parent turn its
 * new figures away. A parent that is `doomed` has no say. Nor has any in a load, whose records come in any order.
 */
export async function underParentRules(
  context: WriteContext,
  children: readonly RecordDraft[],
  doomed: Doomed | undefined,
  step: () => Promise<void>,
): Promise<void> {
  const stays = ({ model, id }: Parent): boolean => !doomed?.get(model)?.has(id);
  const nearest = (context.load ? [] : children)
    .flatMap((child) => parentsOf(child, doomed))
    .filter(stays);
  if (nearest.length === 0) return step();
  // A parent is held still before it is asked for its own.
  const locked = await lockInOrder(context, nearest);
  const further = (await withAncestors(context, locked)).slice(locked.length).filter(stays);
  const affected = [...locked, ...(await lockInOrder(context, further))].filter(
    ({ model }) => rollupRulesOf(model).rollups.length > 0,
  );

  const checks = context.comeback?.checks ?? new Map<string, never>();
  const faults: (() => Promise<FieldError[]>)[] = [];
  for (const parent of affected) {
    const key = `parent ${parent.model.tableId} ${parent.id} ${String(parent.child.organizationId)}`;
    if (checks.has(key)) continue;
    const was = await load(parent);
    const faultsNow = async (): Promise<FieldError[]> => {
      const is = was && (await load(parent, was.previous));
      // One that is itself taken back answers for itself.
      const isOwn = checks.has(`own ${parent.model.tableId} ${parent.id}`);
      return was && is && !isOwn ? judge(parent, was, is) : [];
    };
    if (context.comeback) context.comeback.checks.set(key, () => refuse([faultsNow]));
    else faults.push(faultsNow);
  }
  await step();
  await refuse(faults);
}

async function refuse(faults: readonly (() => Promise<FieldError[]>)[]): Promise<void> {
  const errors: FieldError[] = [];
  for (const faultsNow of faults) errors.push(...(await faultsNow()));
  if (errors.length > 0) throw validationFailed(errors);
}

function parentsOf(child: RecordDraft, doomed: Doomed | undefined): Affected[] {
  const { model, context } = child;
  const goes = doomed?.get(model)?.has(child.get('id') as string);
  return ruledLinksOf(model, context.schema)
    .filter(({ inputs }) => goes === true || inputs.some(({ name }) => child.changed(name)))
    .flatMap(({ parent, link: { name } }) =>
      [child.before(name), child.get(name)]
        .filter((id) => typeof id === 'string')
        .map((id) => ({ model: parent, id, child, link: name })),
    );
}

/** A parent as it stands, for its rules. One outside tenancy has a figure for each organization, and the child's counts. */
async function load(
  { model, id, child }: Affected,
  was?: JsonObject,
): Promise<RecordDraft | undefined> {
  const { context, organizationId } = child;
  const { schema, access } = context;
  const active = access.scope.find((part) => part.organizationId === organizationId);
  const policies =
    model.tenanted || active === access.active
      ? context.policies
      : new Policies(schema, { ...access, active }, context.policies.setting);
  const record = await findWhole({ ...context, policies }, model, id);
  if (!record) return undefined;
  const draft = new RecordDraft(model, context, was ?? record);
  for (const [name, value] of Object.entries(record)) draft.set(name, value);
  await followLookups(draft);
  return draft;
}

/** The faults that a child's write brings to a parent, or makes worse. They tell none of its values. */
async function judge(
  { model, child, link }: Affected,
  before: RecordDraft,
  after: RecordDraft,
): Promise<FieldError[]> {
  const { validations, required, rollups } = rollupRulesOf(model);
  if (!rollups.some(({ name }) => after.changed(name))) return [];

  async function faultsOf(
    test: (draft: RecordDraft) => void | Promise<void>,
    conditions: (draft: RecordDraft) => Expression[],
  ): Promise<FieldError[]> {
    for (const draft of [before, after]) {
      draft.errors.length = draft.warnings.length = 0;
      await test(draft);
    }
    child.warnings.push(...after.warnings);
    const [old, fault] = [before.errors[0], after.errors[0]];
    if (!fault) return [];
    const isNew = old?.code !== fault.code || old.message !== fault.message;
    const counts = isNew || conditions(after).some((each) => worsens(each, before, after));
    return counts ? [{ ...fault, field: link }] : [];
  }

  const faults: FieldError[][] = [];
  for (const rule of validations) {
    const test = (draft: RecordDraft): Promise<void> => applyRule(rule, draft, 'update');
    faults.push(await faultsOf(test, (draft) => conditionsMet(rule, draft)));
  }
  for (const field of required) {
    const { name } = field;
    const condition = present(expressionOf(field, 'requiredWhen'), 'a condition');
    const message = `would then be required of its "${model.name}". Fill that in first`;
    const test = (draft: RecordDraft): void => {
      if (isBlank(draft.get(name)) && draft.evaluate(condition, name) === true) {
        draft.fail(name, { code: 'required', message });
      }
    };
    faults.push(await faultsOf(test, () => [condition]));
  }
  return faults.flat();
}

/** The conditions on the way through a rule's branches. */
function conditionsMet(rule: ValidationDefinition | undefined, draft: RecordDraft): Expression[] {
  if (rule?.type !== 'conditional') {
    return rule && 'condition' in rule ? [parseExpression(sourceOf(rule.condition))] : [];
  }
  const when = parseExpression(sourceOf(rule.when));
  const branch = draft.evaluate(when, null) === true ? rule.then : rule.otherwise;
  return [when, ...conditionsMet(branch, draft)];
}
