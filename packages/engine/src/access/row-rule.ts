import {
  Day,
  evaluate,
  ExpressionError,
  fieldReads,
  parseTimestamp,
  readingAt,
  startOf,
  toJsonValue,
  utcDay,
  type Expression,
  type Value,
} from '@objectsmith/core';
import {
  and,
  compare,
  not,
  or,
  type Comparison,
  type Operand,
  type Predicate,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { comparable, isList, own, fieldTraits } from '@objectsmith/spec';
import { knownField, type ObjectModel } from '../model/object-model.js';
import type { Viewpoint } from '../model/record-scope.js';
import { hasAny } from '../query/bind-filter.js';
import { storedTerm, storedType, testedBy, type Term } from '../query/term.js';

const MIRRORED: Record<string, Comparison> = {
  '==': '=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

type Call = Extract<Expression, { kind: 'call' }>;

/**
 * A row rule as a predicate for one user. Whatever reads no field is worked out here; the rest must
 * be tests of plain fields. Throws an `ExpressionError` for what SQL cannot do.
 */
export function compileRowRule(
  rule: Expression,
  model: ObjectModel,
  viewpoint: Viewpoint,
): Predicate {
  const isConstant = (node: Expression): boolean => fieldReads(node).length === 0;
  const constant = (node: Expression): Value =>
    evaluate(node, { ...viewpoint, record: () => null });

  function term(node: Expression, type?: ReturnType<typeof storedType>): Term {
    const field =
      node.kind === 'field' && node.of === 'record' ? knownField(model, node.name) : undefined;
    if (!field?.storage || !fieldTraits(field).isComparable) throw unsupported();
    const found = storedTerm(field, 'INVALID_FIELD');
    if (type && storedType(found) !== type) throw mismatched(found);
    return found;
  }

  function predicate(node: Expression): Predicate {
    if (isConstant(node)) return constant(node) === true;
    if (node.kind === 'and' || node.kind === 'or') {
      return (node.kind === 'and' ? and : or)(...node.args.map(predicate));
    }
    if (node.kind === 'if') {
      const [test, yes, no] = node.args.map(predicate) as [Predicate, Predicate, Predicate];
      return or(and(test, yes), and(not(test), no));
    }
    return node.kind === 'call' ? call(node) : compare(term(node, 'number').operand, '=', 1);
  }

  function call(node: Call): Predicate {
    const { name } = node;
    const [first, second] = node.args;
    if (!first) throw unsupported();
    if (name === '!_') return not(predicate(first));
    if (name === 'has') return not(hasAny(term(first), [null]));
    if (name === 'isBlank') return hasAny(term(first), [null]);
    if (!second) throw unsupported();
    if (name === '!=') return not(call({ ...node, name: '==' }));
    if (name === 'in') return membership(first, second);
    if (name === 'contains' || name === 'startsWith' || name === 'endsWith') {
      if (!isConstant(second)) throw unsupported();
      const subject = term(first, 'string');
      const text = comparable(constant(second), subject.rules);
      return (
        typeof text === 'string' && { kind: 'text', subject: testedBy(subject), match: name, text }
      );
    }
    const mirrored = own(MIRRORED, name);
    if (!mirrored) throw unsupported();
    return isConstant(first)
      ? comparison(second, mirrored, first)
      : comparison(first, name === '==' ? '=' : (name as Comparison), second);
  }

  function membership(wanted: Expression, container: Expression): Predicate {
    const inField = isConstant(wanted);
    const subject = term(inField ? container : wanted);
    if (isList(subject.rules) !== inField || !(inField || isConstant(container))) {
      throw unsupported();
    }
    const values = inField
      ? [constant(wanted)].filter((value) => value !== null)
      : (constant(container) ?? []);
    if (!Array.isArray(values)) throw unsupported();
    return hasAny(
      subject,
      values.map((value) => stored(value, subject, viewpoint.timeZone)),
    );
  }

  function comparison(left: Expression, sign: Comparison, right: Expression): Predicate {
    const subject = term(left);
    if (isList(subject.rules)) throw unsupported();
    if (isConstant(right)) {
      const value = stored(constant(right), subject, viewpoint.timeZone);
      return sign === '='
        ? hasAny(subject, [value])
        : value !== null && compare(subject.operand, sign, value);
    }
    const other = term(right, storedType(subject));
    const marks = [subject, other].map(({ rules }) => fieldTraits(rules).calendar);
    if (isList(other.rules) || (marks.includes('day') && marks.includes('moment'))) {
      throw unsupported();
    }
    const bothNull = sign === '=' && and(hasAny(subject, [null]), hasAny(other, [null]));
    const folds =
      sign === '=' && [subject, other].some(({ rules }) => fieldTraits(rules).isCaseless);
    const side = ({ operand }: Term): Operand =>
      folds ? { kind: 'folded', of: operand } : operand;
    return or(
      { kind: 'compare', subject: side(subject), comparison: sign, other: side(other) },
      bothNull,
    );
  }

  return predicate(rule);
}

/** A constant as the field stores it. A time of day stays, so that it sorts after its date. */
function stored(value: Value, term: Term, timeZone: string): SqlValue {
  const { calendar } = fieldTraits(term.rules);
  let moment = calendar && typeof value === 'string' ? parseTimestamp(value) : value;
  if (moment instanceof Date && calendar === 'moment') moment = startOf(moment, timeZone);
  else if (moment instanceof Date && calendar && !(moment instanceof Day)) {
    moment = readingAt(moment, timeZone);
  }
  if (moment instanceof Date && calendar === 'day' && +moment === +new Date(utcDay(moment))) {
    return utcDay(moment);
  }
  const json = moment instanceof Date ? moment.toISOString() : toJsonValue(moment ?? value);
  if (typeof json === 'object' && json !== null) throw unsupported();
  const result = typeof json === 'boolean' ? Number(json) : json;
  if (result === null || typeof result === storedType(term)) return result;
  throw mismatched(term);
}

function mismatched({ name, rules }: Term): ExpressionError {
  return new ExpressionError(`"${name}" is a ${rules.type} field, and is tested as another type.`);
}

function unsupported(): ExpressionError {
  return new ExpressionError(
    'A row rule runs as SQL. It may test stored fields with ==, !=, <, <=, >, >=, in, contains, startsWith, endsWith, has and isBlank, joined by &&, || and !.',
  );
}
