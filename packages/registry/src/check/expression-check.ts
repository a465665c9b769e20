import {
  checkExpression,
  expectCondition,
  ExpressionError,
  expressionFault,
  parseExpression,
  type ValueType,
} from '@objectsmith/core';
import {
  isList,
  issueAt,
  LIMITS,
  sourceOf,
  fieldTraits,
  type FieldTraits,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import type { PlacedExpression } from '../object-expressions.js';
import type { Registry } from '../registry.js';
import type { ResolvedObject } from '../resolved-object.js';
import { leadsTo, lookupTarget, stepsOf } from '../steps.js';
import { secretFault } from './secret-fault.js';

const VALUE_TYPES: Record<FieldTraits['holds'], ValueType> = {
  string: 'string',
  number: 'number',
  boolean: 'bool',
  any: 'dyn',
};

/** Parses and type-checks an expression over an object's fields. Unknown fields are reported elsewhere. */
export function expressionIssues(
  item: ItemKey,
  object: ResolvedObject | undefined,
  { input, path, isCondition }: PlacedExpression,
  registry: Registry,
  parse = parseExpression,
): Issue[] {
  const fault = expressionFault(() => {
    const expression = parse(sourceOf(input));
    const type = checkExpression(expression, (names) =>
      object ? typeAt(names, object, registry) : undefined,
    );
    if (isCondition) expectCondition(type);
    const misuse = object && secretFault(expression, object, registry);
    if (misuse) throw new ExpressionError(misuse);
  });
  return fault === undefined
    ? []
    : [issueAt(item, path, 'invalid_expression', `The expression is not valid. ${fault}`)];
}

/** What the checker knows of the value at the end of a path. */
export function typeAt(
  names: readonly string[],
  object: ResolvedObject,
  registry: Registry,
): ValueType | undefined {
  const steps = stepsOf(names, object, (name) => lookupTarget(registry, name));
  const field = steps.at(-1)?.field;
  if (steps.length - 1 > LIMITS.pathHops) {
    const message = `"${names.join('.')}" follows more than ${LIMITS.pathHops} lookups in a row.`;
    throw new ExpressionError(message);
  }
  if (!field) return 'dyn';
  if (steps.length < names.length) return leadsTo(field) === undefined ? undefined : 'dyn';
  if (isList(field)) return 'list';
  const { calendar, holds } = fieldTraits(field);
  return calendar ? 'timestamp' : VALUE_TYPES[holds];
}
