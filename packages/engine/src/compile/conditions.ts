import {
  Day,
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
  calculate,
  compare,
  constant as typed,
  not,
  or,
  type Comparison,
  type Operand,
  type Predicate,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { comparable, isList, own, fieldTraits } from '@objectsmith/spec';
import { hasAny } from '../query/bind-filter.js';
import { storedType, testedBy, type Term } from '../query/term.js';
import {
  mismatched,
  plainRules,
  sortOf,
  sortOfValue,
  type Call,
  type Compiler,
} from './compiler.js';

const MIRRORED: Record<string, Comparison> = {
  '==': '=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

const TEXT_TESTS = ['contains', 'startsWith', 'endsWith'] as const;

/** The calls that give true or false. */
export const TESTS = [...Object.keys(MIRRORED), ...TEXT_TESTS, '!=', '!_', 'in', 'has', 'isBlank'];

/** What `trim` takes away. */
const SPACES =
  '\t\n\v\f\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';

export function isConstant(node: Expression): boolean {
  return fieldReads(node).length === 0;
}

/** A condition as a predicate. Whatever reads no field is worked out here. */
export function compileCondition(condition: Expression, compiler: Compiler): Predicate {
  function predicate(node: Expression): Predicate {
    if (isConstant(node)) return compiler.constant(node) === true;
    if (node.kind === 'and' || node.kind === 'or') {
      return (node.kind === 'and' ? and : or)(...node.args.map(predicate));
    }
    if (node.kind === 'if') {
      const [test, yes, no] = node.args.map(predicate) as [Predicate, Predicate, Predicate];
      return or(and(test, yes), and(not(test), no));
    }
    if (node.kind === 'call' && TESTS.includes(node.name)) return call(node);
    const subject = compiler.term(node);
    if (sortOf(subject) !== 'boolean') throw mismatched(subject);
    return compare(subject.operand, '=', 1);
  }

  function call(node: Call): Predicate {
    const { name } = node;
    const [first, second] = node.args;
    if (!first) throw compiler.unsupported(node);
    if (name === '!_') return not(predicate(first));
    if (name === 'has') return not(hasAny(single(first), [null]));
    if (name === 'isBlank') return hasAny(withoutSpaces(compiler.term(first)), [null]);
    if (!second) throw compiler.unsupported(node);
    if (name === '!=') return not(call({ ...node, name: '==' }));
    if (name === 'in') return compiler.among?.(first, second) ?? membership(node, first, second);
    const match = TEXT_TESTS.find((each) => each === name);
    if (match) {
      if (!isConstant(second)) throw compiler.unsupported(node);
      const subject = single(first);
      const text = comparable(compiler.constant(second), subject.rules);
      const isText = compiler.isFormula
        ? sortOf(subject) === 'text' && (text === null || typeof text === 'string')
        : storedType(subject) === 'string';
      if (!isText) throw mismatched(subject);
      return typeof text === 'string' && { kind: 'text', subject: testedBy(subject), match, text };
    }
    return isConstant(first)
      ? comparison(node, second, own(MIRRORED, name) ?? '=', first)
      : comparison(node, first, name === '==' ? '=' : (name as Comparison), second);
  }

  /** To the evaluator an empty list is a value. */
  function single(node: Expression): Term {
    const term = compiler.term(node);
    if (compiler.isFormula && isList(term.rules)) throw compiler.unsupported(node);
    return term;
  }

  function withoutSpaces(term: Term): Term {
    if (!compiler.isFormula || sortOf(term) !== 'text') return term;
    const operand = Array.from(SPACES).reduce(
      (text, space) => calculate('replace', text, typed(space), typed('')),
      term.operand,
    );
    return { ...term, operand, rules: plainRules('text') };
  }

  function membership(node: Call, wanted: Expression, container: Expression): Predicate {
    const inField = isConstant(wanted);
    const subject = compiler.term(inField ? container : wanted);
    if (isList(subject.rules) !== inField || !(inField || isConstant(container))) {
      throw compiler.unsupported(node);
    }
    const values = inField
      ? [compiler.constant(wanted)].filter((value) => value !== null)
      : (compiler.constant(container) ?? []);
    if (!Array.isArray(values)) throw compiler.unsupported(node);
    const members = values.map((value) => stored(node, value, subject));
    return hasAny(subject, inField ? members : members.map(filled));
  }

  function comparison(
    node: Call,
    left: Expression,
    sign: Comparison,
    right: Expression,
  ): Predicate {
    const subject = compiler.term(left);
    if (isList(subject.rules)) throw compiler.unsupported(node);
    if (isConstant(right)) {
      const value = stored(node, compiler.constant(right), subject);
      return sign === '='
        ? hasAny(subject, [filled(value)])
        : value !== null && compare(subject.operand, sign, value);
    }
    const other = compiler.term(right);
    const sorts = [subject, other].map(sortOf);
    if (storedType(other) !== storedType(subject)) throw mismatched(other);
    if (
      isList(other.rules) ||
      (sorts.includes('day') && sorts.includes('moment')) ||
      (compiler.isFormula && sorts[0] !== sorts[1])
    ) {
      throw compiler.unsupported(node);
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

  /** Empty text equals null. */
  function filled(value: SqlValue): SqlValue {
    return compiler.isFormula && value === '' ? null : value;
  }

  /** A constant as the field stores it. A time of day stays, so that it sorts after its date. */
  function stored(node: Call, value: Value, term: Term): SqlValue {
    const { calendar } = fieldTraits(term.rules);
    let moment = calendar && typeof value === 'string' ? parseTimestamp(value) : value;
    if (compiler.isFormula && value !== null) {
      const fits = calendar
        ? moment instanceof Date
        : isList(term.rules) || sortOfValue(value) === sortOf(term);
      if (!fits) throw mismatched(term);
    }
    if (moment instanceof Day && calendar === 'moment') {
      moment = startOf(moment, compiler.timeZone());
    } else if (moment instanceof Date && !(moment instanceof Day) && calendar === 'day') {
      moment = readingAt(moment, compiler.timeZone());
    }
    if (moment instanceof Date && calendar === 'day' && +moment === +new Date(utcDay(moment))) {
      return utcDay(moment);
    }
    const json = moment instanceof Date ? moment.toISOString() : toJsonValue(moment ?? value);
    if (typeof json === 'object' && json !== null) throw compiler.unsupported(node);
    const result = typeof json === 'boolean' ? Number(json) : json;
    if (result === null || typeof result === storedType(term)) return result;
    throw mismatched(term);
  }

  return predicate(condition);
}
