import {
  didYouMean,
  issueAt,
  isSystemField,
  type HookDefinition,
  type Issue,
} from '@objectsmith/spec';
import { expressionIssues } from '../check/expression-check.js';
import { inExpression } from '../references/in-expression.js';
import { toObject } from '../references/reference.js';
import { RUNS_EVERYWHERE, type CheckSetting, type TypeRules } from './type-rules.js';

/** `ctx.input.name` and its like, but not a method. */
const BODY_READ = /\bctx\.(?:input(?:\??\.data)?|previous|record)\??\.(?!data\b)(\w+)\b(?!\s*\()/g;

export const hookRules: TypeRules<HookDefinition> = {
  references: ({ object, condition }) => [
    toObject(object, ['object']),
    ...inExpression(object, condition, ['condition']),
  ],
  check: (hook, setting) => ({
    problems: hookProblems(hook, setting),
    warnings: readsOfMissingFields(hook, setting),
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

/** Warns where a hook's body names no field. A body is code, which no rename rewrites. */
function readsOfMissingFields(hook: HookDefinition, { row, registry }: CheckSetting): Issue[] {
  const object = registry.object(hook.object);
  if (!object) return [];
  const named = new Set([...hook.body.source.matchAll(BODY_READ)].map(([, name = '']) => name));
  return [...named]
    .filter((name) => !object.fields.has(name) && !isSystemField(name))
    .map((name) => {
      const message = `This body names "${name}", and "${object.name}" has no such field.${didYouMean(name, object.fields.keys())}`;
      return issueAt(row, ['body', 'source'], 'unknown_field', message);
    });
}
