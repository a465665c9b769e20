import {
  isLongNumber,
  isLongWhole,
  ObjectsmithError,
  roundsUp,
  type ChildFilter,
  type Filter,
  type FilterCondition,
} from '@objectsmith/core';
import {
  and,
  compare,
  not,
  oneOf,
  or,
  type Predicate,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { comparable, isList, LIMITS, fieldTraits, TEXT_FIELD, type Json } from '@objectsmith/spec';
import { encodeValue } from '../values/field-values.js';
import { kindOf } from '../values/kinds/kind-of.js';
import { Fault } from '../values/value-kind.js';
import { withDates } from './bind-dates.js';
import type { Calendar } from './calendar.js';
import { testedBy, type Term } from './term.js';

const COMPARISONS = { $gt: '>', $gte: '>=', $lt: '<', $lte: '<=' } as const;
type Comparison = (typeof COMPARISONS)[keyof typeof COMPARISONS];

const MATCHES = {
  $contains: 'containsAnyCase',
  $startsWith: 'startsWith',
  $endsWith: 'endsWith',
} as const;

/** A parsed filter as a predicate. `termOf` refuses the fields that may not be named. */
export function bindFilter(
  filter: Filter,
  termOf: (field: string) => Term,
  calendar: Calendar,
  hasChild: (filter: ChildFilter) => Predicate,
): Predicate {
  if (valuesIn(filter) > LIMITS.filterValues) {
    throw new ObjectsmithError(
      'INVALID_FILTER',
      `A filter holds at most ${LIMITS.filterValues} values.`,
    );
  }
  const bindDated = withDates(bindCondition, calendar);
  function bind(node: Filter): Predicate {
    if (node.kind === 'not') return not(bind(node.of[0]));
    if (node.kind === 'some') return hasChild(node);
    if (node.kind !== 'condition') return (node.kind === 'and' ? and : or)(...node.of.map(bind));
    return bindDated(node, termOf(node.field));
  }
  return bind(filter);
}

function valuesIn(node: Filter): number {
  if (node.kind === 'condition') return Array.isArray(node.value) ? node.value.length : 1;
  return node.kind === 'some'
    ? valuesIn(node.where)
    : node.of.reduce((count, each) => count + valuesIn(each), 0);
}

/** The field has one of the values; a list field, any of them. Null stands for "has none". */
export function hasAny(term: Term, given: readonly SqlValue[]): Predicate {
  const [subject, values] = [testedBy(term), comparable(given, term.rules)];
  if (!isList(term.rules)) {
    // Text that has been emptied is no value.
    const wantsNone =
      fieldTraits(term.rules).isText && values.some((value) => (value ?? '') === '');
    return oneOf(subject, wantsNone ? [...new Set([...values, null, ''])] : values);
  }
  const filled = values.filter((value) => value !== null);
  return or(
    filled.length > 0 && { kind: 'listHolds', subject, values: filled },
    values.includes(null) && oneOf(subject, [null, '[]']),
  );
}

function bindCondition({ field, operator, value }: FilterCondition, term: Term): Predicate {
  const { operand: subject, rules } = term;
  const refuse = (reason: string): ObjectsmithError =>
    new ObjectsmithError('INVALID_FILTER', `In "${operator}" on "${field}", ${reason}.`);

  function stored(input: Json, rules = term.rules): SqlValue {
    const kind = kindOf(rules);
    if (input === null || (input === 'null' && !kind.takesNullAsWord)) return null;
    if (!fieldTraits(rules).isComparable) {
      throw refuse(`a ${rules.type} field can only be tested for null`);
    }
    // A package's 9223372036854775807 comes as text. It is past any stored number, rounded or not.
    if (kind.column === 'number' && isLongWhole(input) && input.length < 300) return Number(input);
    const parsed = kind.parse(typeof input === 'string' ? kind.fromText(input) : input, rules);
    if (parsed instanceof Fault) throw refuse(`the value ${parsed.message}`);
    return encodeValue(parsed, kind.column);
  }

  function bounded(sign: Comparison, input: Json | undefined): Predicate {
    if (
      kindOf(rules).column === 'number' &&
      isLongNumber(input) &&
      Number.isFinite(Number(input))
    ) {
      // No stored number lies between a long one and the nearest, which is itself on one side of it.
      const [above, below] = roundsUp(input) ? (['>=', '<'] as const) : (['>', '<='] as const);
      return compare(subject, sign.startsWith('>') ? above : below, Number(input));
    }
    const limit = isList(rules) ? null : stored(input ?? null);
    if (limit === null) throw refuse('null and lists have no order');
    return compare(subject, sign, limit);
  }

  function listed(): SqlValue[] {
    if (!Array.isArray(value)) throw refuse('the value must be a list');
    return value.map((member) => stored(member));
  }

  switch (operator) {
    case '$eq':
      return hasAny(term, [stored(value)]);
    case '$ne':
      return not(hasAny(term, [stored(value)]));
    case '$in':
      return hasAny(term, listed());
    case '$nin':
      return not(hasAny(term, listed()));
    case '$null':
      if (typeof value !== 'boolean') throw refuse('the value must be true or false');
      return value ? hasAny(term, [null]) : not(hasAny(term, [null]));
    case '$between':
      if (!Array.isArray(value) || value.length !== 2) {
        throw refuse('the value must be [lowest, highest]');
      }
      return and(bounded('>=', value[0]), bounded('<=', value[1]));
    case '$contains':
    case '$startsWith':
    case '$endsWith':
      if (operator === '$contains' && isList(rules)) return hasAny(term, [stored(value)]);
      if (isList(rules) || !kindOf(rules).matchesParts) throw refuse('the field must hold text');
      if (typeof value !== 'string' || value.length > LIMITS.searchLength) {
        throw refuse(`the value must be text of at most ${LIMITS.searchLength} characters`);
      }
      // A part of a value is taken as it is, whatever form the whole must have.
      return {
        kind: 'text',
        subject: operator === '$contains' ? subject : testedBy(term),
        match: MATCHES[operator],
        text: comparable(String(stored(value, TEXT_FIELD)), rules),
      };
    default:
      return bounded(COMPARISONS[operator], value);
  }
}
