import {
  checkExpression,
  expectCondition,
  expressionFault,
  parseExpression,
  type ValueType,
} from '@objectsmith/core';
import {
  isList,
  issueAt,
  sourceOf,
  fieldTraits,
  type FieldTraits,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import type { PlacedExpression } from '../object-expressions.js';
import { fieldOf, type ResolvedObject } from '../resolved-object.js';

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
): Issue[] {
  const fault = expressionFault(() => {
    const type = checkExpression(parseExpression(sourceOf(input)), (name) => {
      const field = object && fieldOf(object, name);
      if (!field) return 'dyn';
      if (isList(field)) return 'list';
      const { calendar, holds } = fieldTraits(field);
      return calendar ? 'timestamp' : VALUE_TYPES[holds];
    });
    if (isCondition) expectCondition(type);
  });
  return fault === undefined
    ? []
    : [issueAt(item, path, 'invalid_expression', `The expression is not valid. ${fault}`)];
}
