import { issueAt, type HookDefinition, type Issue } from '@objectsmith/spec';
import { bodyWarnings } from '../bodies/body-warnings.js';
import { expressionIssues } from '../check/expression-check.js';
import { inExpression } from '../references/in-expression.js';
import { toObject } from '../references/reference.js';
import { RUNS_EVERYWHERE, type CheckSetting, type TypeRules } from './type-rules.js';

export const hookRules: TypeRules<HookDefinition> = {
  references: ({ object, condition }) => [
    toObject(object, ['object']),
    ...inExpression(object, condition, ['condition']),
  ],
  check: (hook, setting) => ({
    problems: hookProblems(hook, setting),
    warnings: [...hookWarnings(hook, setting), ...bodyWarnings(setting.row, hook.body)],
  }),
  isIdle: () => false,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

function hookProblems(
  { object, condition }: HookDefinition,
  { row, registry }: CheckSetting,
): Issue[] {
  if (object.startsWith('sys_')) {
    return [issueAt(row, ['object'], 'cannot_run', 'A system object takes no hook.')];
  }
  if (condition === undefined) return [];
  const placed = { input: condition, path: ['condition'], isCondition: true };
  return expressionIssues(row, registry.object(object), placed, registry);
}

function* hookWarnings(hook: HookDefinition, { row }: CheckSetting): Generator<Issue> {
  const { capabilities = [] } = hook.body;
  const verbs = (['read', 'write'] as const).filter((verb) => capabilities.includes(`api.${verb}`));
  if (hook.runAs === 'system' && verbs.length > 0) {
    const message = `This hook runs as the system. Whoever writes "${hook.object}" sets off code that can ${verbs.join(' and ')} every record of their organization, whatever their own permissions.`;
    yield issueAt(row, ['runAs'], 'runs_as_system', message);
  }
  if (hook.async && hook.events.some((event) => event.startsWith('before'))) {
    const message =
      'Only after-hooks can wait. Before a write, this hook runs inside it all the same.';
    yield issueAt(row, ['async'], 'not_async', message);
  }
}
