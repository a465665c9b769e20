import {
  embeddedSource,
  isLoaded,
  isPublicForm,
  issueAt,
  seedKeyFields,
  type Findings,
  type Issue,
  type Json,
} from '@objectsmith/spec';
import { definitionOf, type ItemRow } from '../item-row.js';
import type { Registry } from '../registry.js';
import { checkFields } from './check-fields.js';
import { checkFlow } from './check-flow.js';
import { checkObject } from './check-object.js';
import { checkPublicForm } from './check-public-form.js';
import { readsOfMissingFields, readsThroughLookups } from './empty-reads.js';
import { expressionIssues } from './expression-check.js';

/** The checks that belong to an item's type. */
export function checkItem(row: ItemRow, registry: Registry): Findings {
  const flow = definitionOf(row, 'flow');
  if (flow) {
    const { problems, warnings } = checkFlow(flow);
    return { problems, warnings: [...warnings, ...readsThroughLookups(row, registry)] };
  }
  const view = definitionOf(row, 'view');
  if (view && isPublicForm(view)) return checkPublicForm(view, registry);
  const warnings = [...warningsOf(row), ...readsOfMissingFields(row, registry)];
  return { problems: [...problemsOf(row, registry)], warnings };
}

function* problemsOf(row: ItemRow, registry: Registry): Generator<Issue> {
  const object = row.type === 'object' ? registry.object(row.name) : undefined;
  if (object) yield* checkObject(object, registry);

  const extension = definitionOf(row, 'object_extension');
  const extended = extension && registry.object(extension.extend);
  if (extended) yield* checkFields(row, { fields: extension.fields }, extended, registry);
  else if (extension?.extend.startsWith('sys_')) {
    yield issueAt(row, ['extend'], 'invalid_extension', 'A system object cannot be extended.');
  }

  if (row.type === 'permission') yield* permissionProblems(row, registry);
  if (row.type === 'seed') yield* seedProblems(row);
  const hook = definitionOf(row, 'hook');
  if (hook?.object.startsWith('sys_')) {
    yield issueAt(row, ['object'], 'cannot_run', 'A system object takes no hook.');
  } else if (hook?.condition !== undefined) {
    const placed = { input: hook.condition, path: ['condition'], isCondition: true };
    yield* expressionIssues(row, registry.object(hook.object), placed);
  }
}

function* permissionProblems(row: ItemRow, registry: Registry): Generator<Issue> {
  const set = definitionOf(row, 'permission');
  for (const key of Object.keys(set?.fields ?? {})) {
    if (key.startsWith('sys_') || /\.(id|organization_id)$/.test(key)) {
      yield issueAt(row, ['fields', key], 'invalid_field', `"${key}" takes no field permission.`);
    }
  }
  for (const [at, rule] of (set?.rowLevelSecurity ?? []).entries()) {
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
      yield* expressionIssues(row, registry.object(rule.object), placed);
    }
  }
}

function* seedProblems(row: ItemRow): Generator<Issue> {
  const seed = definitionOf(row, 'seed');
  if (!seed) return;
  if (seed.object.startsWith('sys_')) {
    yield issueAt(row, ['object'], 'invalid_seed', 'A system object takes no seed.');
  }
  const fields = seedKeyFields(seed);
  const seen = new Set<string>();
  for (const [at, record] of seed.records.entries()) {
    const values = fields.map((field): Json =>
      Object.hasOwn(record, field) ? (record[field] ?? null) : null,
    );
    const key = JSON.stringify([record.organization_id, values]);
    if (values.includes(null)) {
      const message = `This record has no value for "${fields.join('", "')}", which "externalId" identifies it by.`;
      yield issueAt(row, ['records', at], 'invalid_seed', message);
    } else if (values.some((value) => embeddedSource(value) !== undefined)) {
      yield issueAt(
        row,
        ['records', at],
        'invalid_seed',
        'A value that identifies a record cannot be an expression.',
      );
    } else if (seen.has(key)) {
      yield issueAt(
        row,
        ['records', at],
        'invalid_seed',
        `An earlier record has the same "${fields.join('", "')}".`,
      );
    }
    seen.add(key);
  }
}

function* warningsOf(row: ItemRow): Generator<Issue> {
  const seed = definitionOf(row, 'seed');
  if (seed && !isLoaded(seed)) {
    yield issueAt(row, ['env'], 'stored_only', 'This seed is not for "prod", so it is not loaded.');
  }
}
