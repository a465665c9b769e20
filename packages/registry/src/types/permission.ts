import { parseRowRule } from '@objectsmith/core';
import { issueAt, type Issue, type PermissionSetDefinition } from '@objectsmith/spec';
import { expressionIssues } from '../check/expression-check.js';
import { inExpression } from '../references/in-expression.js';
import { toField, toItems, toObject, type Reference } from '../references/reference.js';
import { DECIDES_ACCESS, onlyProblems, type CheckSetting, type TypeRules } from './type-rules.js';

export const permissionRules: TypeRules<PermissionSetDefinition> = {
  references: permissionReferences,
  check: (set, setting) => onlyProblems(permissionProblems(set, setting)),
  isIdle: () => false,
  reach: () => DECIDES_ACCESS,
  ownRecords: null,
};

function* permissionReferences(set: PermissionSetDefinition): Generator<Reference> {
  yield* toItems('capability', set.systemPermissions, ['systemPermissions']);
  for (const object of Object.keys(set.objects ?? {})) {
    if (object !== '*') yield toObject(object, ['objects', object], { inKey: true });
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
