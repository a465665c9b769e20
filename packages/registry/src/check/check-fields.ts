import { parseExpression, partsOf } from '@objectsmith/core';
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
import { inputsOf } from '../field-inputs.js';
import { keyOf } from '../item-row.js';
import { numberFormatIssues } from '../number-formats.js';
import { expressionsOf } from '../object-expressions.js';
import { optionConditionsOf } from '../option-conditions.js';
import type { Registry } from '../registry.js';
import {
  fieldOf,
  summaryLinks,
  type ResolvedField,
  type ResolvedObject,
} from '../resolved-object.js';
import { lookupTarget, type Step } from '../steps.js';
import { INVALID_SETTING } from '../types/hook.js';
import { expressionIssues } from './expression-check.js';
import { readOptionCondition } from './read-option-condition.js';

/** Checks the fields that an object or an extension declares, as parts of the whole object. */
export function* checkFields(
  item: ItemKey,
  declared: Pick<ObjectDefinition, 'fields' | 'validations'>,
  object: ResolvedObject,
  registry: Registry,
): Generator<Issue> {
  for (const placed of expressionsOf(declared)) {
    yield* expressionIssues(item, object, placed, registry);
  }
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
    yield* backfillIssues(item, field, registry);
    yield* numberFormatIssues(item, field);
    for (const condition of optionConditionsOf(field)) {
      const read = readOptionCondition(condition, object, registry);
      if (typeof read !== 'string') continue;
      const message = `The "visibleWhen" of "${condition.option}" is not valid. ${read}`;
      yield issueAt(item, ['fields', name, ...condition.path], INVALID_SETTING, message);
    }
    if (dependsOnItself({ object, field }, registry)) {
      yield at('circular_expression', `"${name}" is computed from itself.`);
    }
    const fault = summaryFault(field, object, registry) ?? storedFault({ object, field }, registry);
    if (fault) yield at('invalid_field', fault);
  }
}

/** A backfill reads fields that may be long gone, so their names are checked only when it runs. */
function backfillIssues(
  item: ItemKey,
  { name, backfill }: ResolvedField,
  registry: Registry,
): Issue[] {
  if (backfill === undefined) return [];
  const path = ['fields', name, 'backfill'];
  const placed = { input: backfill, path, isCondition: false };
  const issues = expressionIssues(item, undefined, placed, registry);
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

/** Everything that some fields read, directly or through other computed fields, with the fields themselves. */
function reachedFrom(paths: readonly Step[][], registry: Registry): Step[][] {
  const reached = [...paths];
  const seen = new Set<ResolvedField>();
  for (const steps of reached) {
    for (const step of steps.filter(({ field }) => !seen.has(field))) {
      seen.add(step.field);
      reached.push(...directInputs(step, registry));
    }
  }
  return reached;
}

function directInputs(step: Step, registry: Registry): Step[][] {
  return inputsOf(step, (name) => lookupTarget(registry, name));
}

/** A stored field may build on its own previous value; nothing else may read itself. */
function dependsOnItself(step: Step, registry: Registry): boolean {
  const isIn = (steps: Step[]): boolean => steps.some(({ field }) => field === step.field);
  const direct = directInputs(step, registry);
  const others = isVirtual(step.field) ? direct : direct.filter((steps) => !isIn(steps));
  return reachedFrom(others, registry).some(isIn);
}

/** A stored value is worked out when its own record is written, and would miss what happens to others. */
function storedFault(step: Step, registry: Registry): string | undefined {
  if (isVirtual(step.field)) return undefined;
  for (const steps of reachedFrom(directInputs(step, registry), registry)) {
    const name = steps.map(({ field }) => field.name).join('.');
    if (steps.length > 1) {
      return `A stored value would not follow changes of "${name}". Make it a formula, or make the expression its default to copy the value once.`;
    }
    if (steps.some(({ field }) => fieldTraits(field).filledBy === 'rollup')) {
      return `A stored value would not follow the summary "${name}". Make it a formula, which can be filtered, sorted and summed too.`;
    }
  }
  return undefined;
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
  // What a formula or a summary gives is known once it is compiled.
  if (!source || isVirtual(source)) return undefined;
  if (summary.function === 'count') return undefined;
  const needsNumber = summary.function === 'sum' || summary.function === 'avg';
  const fits = isSortable(source) && (!needsNumber || fieldTraits(source).holds === 'number');
  return fits
    ? undefined
    : `There is no "${summary.function}" of the ${source.type} field "${source.name}".`;
}
