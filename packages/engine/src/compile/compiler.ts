import { Day, ExpressionError, type Expression, type Value } from '@objectsmith/core';
import type { Predicate } from '@objectsmith/driver-sql';
import { fieldTraits, isSortable } from '@objectsmith/spec';
import type { Term } from '../query/term.js';
import type { ValueRules } from '../values/value-kind.js';

export type Call = Extract<Expression, { kind: 'call' }>;

/** What turns the parts of an expression into SQL. Each throws an `ExpressionError` where it cannot. */
export interface Compiler {
  /** Works out a part that reads no field. */
  constant(node: Expression): Value;
  term(node: Expression): Term;
  /** The test whether a field is in a list that only the database has, if `list` is one. */
  among?(field: Expression, list: Expression): Predicate | undefined;
  /** Asked for only where a date meets a moment. */
  timeZone(): string;
  unsupported(node: Expression): ExpressionError;
  /** A formula's SQL has to agree with the evaluator in all things. A row rule is only ever SQL. */
  isFormula: boolean;
}

/** What a value is to an expression. Only values of one sort compare, or stand in for each other. */
export type Sort = 'text' | 'number' | 'boolean' | 'day' | 'moment' | 'other';

/** The rules of a value that is no more than its sort. */
export function plainRules(sort: Exclude<Sort, 'other'>): ValueRules {
  return { type: sort === 'day' ? 'date' : sort === 'moment' ? 'datetime' : sort };
}

export function sortOf({ rules }: Term): Sort {
  const { calendar, holds } = fieldTraits(rules);
  if (!isSortable(rules) || holds === 'any') return 'other';
  return calendar ?? (holds === 'string' ? 'text' : holds);
}

export function sortOfValue(value: Value): Sort {
  if (value instanceof Date) return value instanceof Day ? 'day' : 'moment';
  const type = typeof value;
  if (type === 'string') return 'text';
  return type === 'number' || type === 'boolean' ? type : 'other';
}

export function mismatched({ name, rules }: Term): ExpressionError {
  return new ExpressionError(`"${name}" is a ${rules.type} field, and is tested as another type.`);
}
