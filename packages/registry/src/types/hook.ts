import {
  issueAt,
  LIMITS,
  type HookDefinition,
  type Issue,
  type JsonObject,
} from '@objectsmith/spec';
import { bodyWarnings } from '../bodies/body-warnings.js';
import { expressionIssues } from '../check/expression-check.js';
import { longNumberWarnings } from '../check/long-numbers.js';
import { inExpression } from '../references/in-expression.js';
import { toObject } from '../references/reference.js';
import { RUNS_EVERYWHERE, type CheckSetting, type TypeRules } from './type-rules.js';

/** The code of the problem with a setting, which a hook may hold from before settings were read. */
export const INVALID_SETTING = 'invalid_setting';

const WHOLE = 'a whole number above 0';
const SETTINGS = {
  runAs: '"inherit", "user" or "system"',
  async: 'true or false',
  onError: '"abort" or "log"',
  retryPolicy: 'an object with whole numbers in "maxRetries" and "backoffMs"',
  'body.timeoutMs': WHOLE,
  'body.memoryMb': WHOLE,
};

export const hookRules: TypeRules<HookDefinition> = {
  references: ({ object, condition }) => [
    toObject(object, ['object']),
    ...inExpression(object, condition, ['condition']),
  ],
  check: (hook, setting) => ({
    problems: [...hookProblems(hook, setting), ...settingProblems(hook, setting)],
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

/** The schema reads a value that a setting does not take as none. */
function* settingProblems(hook: HookDefinition, { row }: CheckSetting): Generator<Issue> {
  for (const [name, takes] of Object.entries(SETTINGS)) {
    const path = name.split('.');
    const [given, read] = [row.body, hook].map((item: unknown) =>
      path.reduce((value, key) => (value as JsonObject)[key], item),
    );
    if (given !== undefined && read === undefined) {
      yield issueAt(row, path, INVALID_SETTING, `"${name}" takes ${takes}.`);
    }
  }
}

function* hookWarnings(hook: HookDefinition, { row }: CheckSetting): Generator<Issue> {
  yield* longNumberWarnings(row, [{ input: hook.condition, path: ['condition'] }]);
  const { capabilities = [] } = hook.body;
  const verbs = (['read', 'write'] as const).filter((verb) => capabilities.includes(`api.${verb}`));
  if (hook.runAs === 'system' && verbs.length > 0) {
    const message = `This hook runs as the system. Whoever writes "${hook.object}" sets off code that can ${verbs.join(' and ')} every record of their organization, whatever their own permissions.`;
    yield issueAt(row, ['runAs'], 'runs_as_system', message);
  }
  for (const key of ['maxRetries', 'backoffMs'] as const) {
    const most = LIMITS.hookRetry[key];
    if ((hook.retryPolicy?.[key] ?? 0) > most) {
      yield issueAt(row, ['retryPolicy', key], 'over_limit', `"${key}" counts as ${most} at most.`);
    }
  }
  if (hook.async && hook.events.some((event) => event.startsWith('before'))) {
    const message =
      'Only after-hooks can wait. Before a write, this hook runs inside it all the same.';
    yield issueAt(row, ['async'], 'not_async', message);
  }
}
