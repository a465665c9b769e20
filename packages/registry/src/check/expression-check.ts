import {
  checkExpression,
  expectCondition,
  expressionFault,
  parseExpression,
  type ValueType,
} from '@objectsmith/core';
import {
  FIELD_KINDS,
  isList,
  issueAt,
  sourceOf,
  type FieldKind,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import type { PlacedExpression } from '../object-expressions.js';
import { fieldOf, type ResolvedObject } from '../resolved-object.js';

const VALUE_TYPES: Record<FieldKind, ValueType> = {
  text: 'string',
  option: 'string',
  reference: 'string',
  time: 'string',
  number: 'number',
  boolean: 'bool',
  date: 'timestamp',
  datetime: 'timestamp',
  json: 'dyn',
  formula: 'dyn',
  summary: 'dyn',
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
      return isList(field) ? 'list' : VALUE_TYPES[FIELD_KINDS[field.type]];
    });
    if (isCondition) expectCondition(type);
  });
  return fault === undefined
    ? []
    : [issueAt(item, path, 'invalid_expression', `The expression is not valid. ${fault}`)];
}
