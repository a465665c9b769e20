import { expressionFault, fieldReads, parseExpression, partsOf } from '@objectsmith/core';
import {
  isSortable,
  issueAt,
  isVirtual,
  sourceOf,
  fieldTraits,
  type Issue,
  type ItemKey,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { keyOf } from '../item-row.js';
import { numberFormatIssues } from '../number-formats.js';
import { expressionsOf } from '../object-expressions.js';
import type { Registry } from '../registry.js';
import {
  fieldOf,
  summaryLinks,
  type ResolvedField,
  type ResolvedObject,
} from '../resolved-object.js';
import { expressionIssues } from './expression-check.js';

/** Checks the fields that an object or an extension declares, as parts of the whole object. */
export function* checkFields(
  item: ItemKey,
  declared: Pick<ObjectDefinition, 'fields' | 'validations'>,
  object: ResolvedObject,
  registry: Registry,
): Generator<Issue> {
  for (const placed of expressionsOf(declared)) yield* expressionIssues(item, object, placed);
  for (const name of Object.keys(declared.fields)) {
    const field = object.fields.get(name);
    if (!field) continue;
    const at = (code: string, message: string): Issue =>
      issueAt(item, ['fields', name], code, message);
    if (keyOf(field.declaredIn) !== keyOf(item)) {
      const { type, name: holder } = field.declaredIn;
      yield at('duplicate_field', `The ${type} "${holder}" declares the field "${name}" already.`);
      continue;
    }
    yield* backfillIssues(item, field);
    yield* numberFormatIssues(item, field);
    if (dependsOnItself(field, object)) {
      yield at('circular_expression', `"${name}" is computed from itself.`);
    }
    const fault = summaryFault(field, object, registry) ?? storedFault(field, object);
    if (fault) yield at('invalid_field', fault);
  }
}

/** A backfill reads fields that may be long gone, so their names are checked only when it runs. */
function backfillIssues(item: ItemKey, { name, backfill }: ResolvedField): Issue[] {
  if (backfill === undefined) return [];
  const path = ['fields', name, 'backfill'];
  const issues = expressionIssues(item, undefined, { input: backfill, path, isCondition: false });
  if (issues.length > 0) return issues;
  const readsWrite = partsOf(parseExpression(sourceOf(backfill))).some(
    (part) =>
      part.kind === 'user' ||
      part.kind === 'previous' ||
      (part.kind === 'field' && part.of === 'previous'),
  );
  const message =
    'A backfill is no write, so it has no "current_user" and no "previous". Its fields are those before the change.';
  return readsWrite ? [issueAt(item, path, 'invalid_expression', message)] : [];
}

/** The fields that a computed field reads. */
function inputsOf({ expression }: ResolvedField, object: ResolvedObject): ResolvedField[] {
  let names: string[] = [];
  if (expression !== undefined) {
    expressionFault(
      () => (names = fieldReads(parseExpression(sourceOf(expression))).map((read) => read.name)),
    );
  }
  return names.flatMap((name) => fieldOf(object, name) ?? []);
}

/** Everything that a computed field reads, directly or through other computed fields. */
function allInputsOf(field: ResolvedField, object: ResolvedObject): Set<ResolvedField> {
  const inputs = new Set(inputsOf(field, object));
  for (const input of inputs) for (const next of inputsOf(input, object)) inputs.add(next);
  return inputs;
}

/** A stored field may build on its own previous value; nothing else may read itself. */
function dependsOnItself(field: ResolvedField, object: ResolvedObject): boolean {
  const direct = inputsOf(field, object);
  if (direct.includes(field) && isVirtual(field)) return true;
  return direct.some((input) => input !== field && allInputsOf(input, object).has(field));
}

function storedFault(field: ResolvedField, object: ResolvedObject): string | undefined {
  if (isVirtual(field)) return undefined;
  const summary = [...allInputsOf(field, object)].find(
    (input) => fieldTraits(input).filledBy === 'rollup',
  );
  return (
    summary && `A stored value would not follow the summary "${summary.name}". Make it a formula.`
  );
}

function summaryFault(
  field: ResolvedField,
  parent: ResolvedObject,
  registry: Registry,
): string | undefined {
  const summary = fieldTraits(field).filledBy === 'rollup' ? field.summaryOperations : undefined;
  if (summary?.object.startsWith('sys_')) return 'A summary cannot read a system object.';
  const child = summary && registry.object(summary.object);
  if (!child) return undefined;
  const links = summaryLinks(field, parent.name, child);
  if (links.length === 0) return `"${child.name}" has no lookup to "${parent.name}" to sum up by.`;
  if (links.length > 1) {
    return `"${child.name}" has several lookups to "${parent.name}". Name one in "relationshipField".`;
  }

  const source = summary.field === undefined ? undefined : fieldOf(child, summary.field);
  if (!source) return undefined;
  if (isVirtual(source)) {
    return `A summary reads a stored field. Give a number field the expression of "${source.name}".`;
  }
  if (summary.function === 'count') return undefined;
  const needsNumber = summary.function === 'sum' || summary.function === 'avg';
  const fits = isSortable(source) && (!needsNumber || fieldTraits(source).holds === 'number');
  return fits
    ? undefined
    : `There is no "${summary.function}" of the ${source.type} field "${source.name}".`;
}
