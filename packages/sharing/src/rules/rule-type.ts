import { expressionFault, parseExpression, pathsIn } from '@objectsmith/core';
import {
  DECIDES_ACCESS,
  expressionIssues,
  inDottedName,
  inExpression,
  longNumberWarnings,
  lookupTarget,
  stepsOf,
  toObject,
  type CheckSetting,
  type Reference,
  type Registry,
  type ResolvedObject,
  type Step,
  type TypeRules,
} from '@objectsmith/registry';
import {
  issueAt,
  isVirtual,
  LIMITS,
  sourceOf,
  USER_OBJECT,
  type Issue,
  type SharingRuleDefinition,
} from '@objectsmith/spec';

export const sharingRuleRules: TypeRules<SharingRuleDefinition> = {
  references: ruleReferences,
  check(rule, setting) {
    const object = setting.registry.object(rule.object);
    const reason = object && whyNoEffect(rule, object);
    return {
      problems: [...ruleProblems(rule, setting)],
      warnings: [
        ...(reason
          ? [issueAt(setting.row, ['object'], 'no_effect', `This rule opens nothing: ${reason}.`)]
          : []),
        ...longNumberWarnings(setting.row, [{ input: rule.condition, path: ['condition'] }]),
      ],
    };
  },
  // An inactive rule has to hold too, or switching it on would be the first that anyone hears of its faults.
  isIdle: () => false,
  reach: () => DECIDES_ACCESS,
  ownRecords: null,
};

function* ruleReferences(rule: SharingRuleDefinition): Generator<Reference> {
  const { object, condition, sharedWith } = rule;
  const path = ['sharedWith', 'value'];
  yield toObject(object, ['object']);
  yield* inExpression(object, condition, ['condition']);
  if (sharedWith.type === 'field') yield* inDottedName(object, sharedWith.value, path);
  if (sharedWith.type === 'position') {
    yield { target: { type: 'position', name: sharedWith.value }, path };
  }
}

function* ruleProblems(
  { object: name, condition, sharedWith }: SharingRuleDefinition,
  { row, registry }: Pick<CheckSetting, 'row' | 'registry'>,
): Generator<Issue> {
  if (name.startsWith('sys_')) {
    yield issueAt(
      row,
      ['object'],
      'invalid_sharing_rule',
      'A system object takes no sharing rule.',
    );
  }
  const object = registry.object(name);
  const placed = { input: condition, path: ['condition'], isCondition: true };
  yield* expressionIssues(row, object, placed, registry);
  const steps =
    object && sharedWith.type === 'field' && stepsTo(sharedWith.value, object, registry);
  const field = steps && steps.at(-1)?.field;
  if (field && (field.reference !== USER_OBJECT || isVirtual(field))) {
    const message = `"${field.name}" holds no user. Name a field of the type "user".`;
    yield issueAt(row, ['sharedWith', 'value'], 'invalid_sharing_rule', message);
  } else if (field && steps.length !== sharedWith.value.split('.').length) {
    const message = `"${sharedWith.value}" goes on past "${field.name}", which holds the user.`;
    yield issueAt(row, ['sharedWith', 'value'], 'invalid_sharing_rule', message);
  } else if (steps && steps.length > LIMITS.pathHops + 1) {
    const message = `A path follows at most ${LIMITS.pathHops} lookups.`;
    yield issueAt(row, ['sharedWith', 'value'], 'invalid_sharing_rule', message);
  }
}

/** The fields on a path such as `budget.approver`, as far as they exist. */
export function stepsTo(path: string, object: ResolvedObject, registry: Registry): Step[] {
  return stepsOf(path.split('.'), object, (name) => lookupTarget(registry, name));
}

/** Whether a rule passes the checks and has something to open. An older database may hold one that nothing has checked. */
export function isEffective(
  rule: SharingRuleDefinition,
  setting: Pick<CheckSetting, 'row' | 'registry'>,
): boolean {
  const { registry } = setting;
  const object = registry.object(rule.object);
  return (
    object !== undefined &&
    whyNoEffect(rule, object) === undefined &&
    namesFields(rule, object, registry) &&
    [...ruleProblems(rule, setting)].length === 0
  );
}

function namesFields(
  { condition, sharedWith }: SharingRuleDefinition,
  object: ResolvedObject,
  registry: Registry,
): boolean {
  const source = sourceOf(condition);
  if (expressionFault(() => parseExpression(source)) !== undefined) return false;
  const paths = pathsIn(parseExpression(source)).map(({ names }) => names.join('.'));
  if (sharedWith.type === 'field') paths.push(sharedWith.value);
  return paths.every((path) => stepsTo(path, object, registry).length === path.split('.').length);
}

function whyNoEffect(
  { accessLevel = 'read' }: SharingRuleDefinition,
  { name, tenanted, sharingModel }: ResolvedObject,
): string | undefined {
  if (!tenanted) return `the records of "${name}" belong to no organization`;
  if (sharingModel === 'controlled_by_parent') {
    return `the records of "${name}" go with their parents, so share those`;
  }
  const isOpen =
    sharingModel === 'public_read_write' ||
    (sharingModel === 'public_read' && accessLevel === 'read');
  return isOpen ? `"${name}" is "${sharingModel}" already` : undefined;
}
