import { parseRowRule } from '@objectsmith/core';
import { issueAt, USER_OBJECT, type Issue, type PermissionSetDefinition } from '@objectsmith/spec';
import { expressionIssues } from '../check/expression-check.js';
import { longNumberWarnings } from '../check/long-numbers.js';
import { inExpression } from '../references/in-expression.js';
import { toField, toItems, toObject, type Reference } from '../references/reference.js';
import { DECIDES_ACCESS, type CheckSetting, type TypeRules } from './type-rules.js';

const ASSIGNABLE = ['adminScope', 'assignablePermissionSets'];

export const permissionRules: TypeRules<PermissionSetDefinition> = {
  references: permissionReferences,
  check: (set, setting) => ({
    problems: [...permissionProblems(set, setting)],
    warnings: [...permissionWarnings(set, setting)],
  }),
  isIdle: () => false,
  reach: () => DECIDES_ACCESS,
  ownRecords: null,
};

function* permissionReferences(set: PermissionSetDefinition): Generator<Reference> {
  yield* toItems('capability', set.systemPermissions, ['systemPermissions']);
  yield* toItems('permission', set.adminScope?.assignablePermissionSets, ASSIGNABLE);
  for (const object of Object.keys(set.objects ?? {})) {
    if (object === '*' || object.startsWith('sys_')) continue;
    yield toObject(object, ['objects', object], { inKey: true });
  }
  for (const key of Object.keys(set.fields ?? {})) {
    const [object = '', field = ''] = key.split('.');
    yield toObject(object, ['fields', key], { inKey: true });
    yield toField(object, field, ['fields', key], { inKey: true, at: object.length + 1 });
  }
  for (const [at, rule] of (set.rowLevelSecurity ?? []).entries()) {
    const path = ['rowLevelSecurity', at];
    yield toObject(rule.object, [...path, 'object']);
    for (const key of ['using', 'check'] as const) {
      yield* inExpression(rule.object, rule[key], [...path, key], undefined, parseRowRule);
    }
    yield* toItems('position', rule.positions, [...path, 'positions']);
  }
}

function* permissionProblems(
  set: PermissionSetDefinition,
  { row, registry }: CheckSetting,
): Generator<Issue> {
  for (const key of Object.keys(set.fields ?? {})) {
    if (key.startsWith('sys_') || /\.(id|organization_id)$/.test(key)) {
      yield issueAt(row, ['fields', key], 'invalid_field', `"${key}" takes no field permission.`);
    }
  }
  for (const [at, rule] of (set.rowLevelSecurity ?? []).entries()) {
    if (rule.object.startsWith('sys_')) {
      yield issueAt(
        row,
        ['rowLevelSecurity', at],
        'invalid_row_rule',
        'A system object takes no row rule.',
      );
    }
    for (const key of ['using', 'check'] as const) {
      const input = rule[key];
      if (input === undefined) continue;
      const placed = { input, path: ['rowLevelSecurity', at, key], isCondition: true };
      yield* expressionIssues(row, registry.object(rule.object), placed, registry, parseRowRule);
    }
  }
}

function* permissionWarnings(
  { objects = {}, adminScope, rowLevelSecurity = [] }: PermissionSetDefinition,
  { row, registry }: CheckSetting,
): Generator<Issue> {
  const conditions = rowLevelSecurity.flatMap((rule, at) =>
    (['using', 'check'] as const).map((key) => ({
      input: rule[key],
      path: ['rowLevelSecurity', at, key],
    })),
  );
  yield* longNumberWarnings(row, conditions, parseRowRule);
  // Protocol 17 wants the objects of granting named beside an `adminScope`.
  for (const object of adminScope ? [] : Object.keys(objects)) {
    if (!object.startsWith('sys_') || object === USER_OBJECT) continue;
    const message = `A permission set has no say over "${object}". To let its holders grant, give it an "adminScope".`;
    yield issueAt(row, ['objects', object], 'no_effect', message);
  }
  for (const [at, name] of (adminScope?.assignablePermissionSets ?? []).entries()) {
    if (!registry.catalog.permissionSets.get(name)?.adminScope?.manageAssignments) continue;
    const message = `"${name}" lets its holders grant, so only an admin can grant it.`;
    yield issueAt(row, [...ASSIGNABLE, at], 'no_effect', message);
  }
}
