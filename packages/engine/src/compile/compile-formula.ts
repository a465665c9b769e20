import {
  checkExpression,
  decimalsOf,
  evaluate,
  ExpressionError,
  isClockCall,
  partsOf,
  pathOf,
  remember,
  toJsonValue,
  UTC,
  type Expression,
  type Value,
} from '@objectsmith/core';
import { constant, not } from '@objectsmith/driver-sql';
import { fieldTraits } from '@objectsmith/spec';
import { NOBODY, type Viewpoint } from '../model/record-scope.js';
import { computedTerm, type Term } from '../query/term.js';
import { plainRules, sortOf, sortOfValue, type Compiler } from './compiler.js';
import { compileCondition, isConstant, TESTS } from './conditions.js';
import { demandEnding, figureOf, rounded } from './decimals.js';
import { compileCall, eitherOf, figureIn, numberPart, type Part } from './functions.js';

/** The functions that read a text as a time in the organization's zone. */
const ZONED = ['timestamp', 'daysBetween'];

/** What a formula reads. Each may refuse, by an `ExpressionError`. */
export interface FormulaInputs {
  term(names: readonly string[]): Term;
  /** Asked for only where the formula reads the user, the clock or the time zone. */
  viewpoint(): Viewpoint;
}

/** Whether a part of an expression depends on who asks, or when. */
export function readsViewpoint(part: Expression): boolean {
  return part.kind === 'user' || isClockCall(part);
}

/** A formula as SQL that gives what the evaluator gives. Throws an `ExpressionError` where there is none. */
export function compileFormula(
  formula: Expression,
  scale: number | undefined,
  inputs: FormulaInputs,
): Term {
  const parts = new Map<Expression, Part>();
  const compiler: Compiler = {
    isFormula: true,
    term: (node) => remember(parts, node, () => partOf(node)),
    constant(node) {
      const asks = partsOf(node).some(
        (part) => readsViewpoint(part) || (part.kind === 'call' && ZONED.includes(part.name)),
      );
      const viewpoint = asks
        ? inputs.viewpoint()
        : { user: NOBODY, now: new Date(), timeZone: UTC };
      return evaluate(node, { ...viewpoint, record: () => null });
    },
    timeZone: () => inputs.viewpoint().timeZone,
    unsupported(node) {
      const what = 'name' in node ? node.name.replace(/_$/, '') : node.kind;
      return new ExpressionError(`The database cannot work out "${what}" as it is used there.`);
    },
  };

  function partOf(node: Expression): Part {
    if (isConstant(node)) {
      const value = compiler.constant(node);
      if (value !== null) return constantPart(value);
      // A null has the sort that its expression would have had.
      const isNumber = checkExpression(node, () => undefined) === 'number';
      return eitherOf(false, constantPart(isNumber ? 0 : ''), undefined);
    }
    const path = pathOf(node);
    if (path) {
      const term = path.of === 'record' ? inputs.term(path.names) : undefined;
      if (term && fieldTraits(term.rules).isComparable) return term;
      throw new ExpressionError(`It reads "${path.names.join('.')}", which is no plain value.`);
    }
    if (node.kind === 'if') return branches(node.args);
    if (node.kind === 'call' && !TESTS.includes(node.name)) return compileCall(node, compiler);
    if (!['and', 'or', 'call'].includes(node.kind)) throw compiler.unsupported(node);
    const predicate = compileCondition(node, compiler);
    return computedTerm({ kind: 'test', predicate }, plainRules('boolean'));
  }

  function branches([test, yes, no]: readonly [Expression, Expression, Expression]): Part {
    const when = compileCondition(test, compiler);
    const isNull = (node: Expression): boolean =>
      isConstant(node) && compiler.constant(node) === null;
    if (isNull(yes)) return eitherOf(not(when), compiler.term(no), undefined);
    return eitherOf(when, compiler.term(yes), isNull(no) ? undefined : compiler.term(no));
  }

  // What passes through a formula is a plain value of its sort: an address there keeps its case.
  const result = eitherOf(true, compiler.term(formula), undefined);
  if (sortOf(result) !== 'number') return result;
  const figure = scale === undefined ? figureIn(result) : rounded(figureIn(result), scale);
  demandEnding(figure);
  const { operand, rules } = numberPart(figure);
  return computedTerm(operand, rules);
}

function constantPart(value: Value): Part {
  const type = sortOfValue(value);
  if (type === 'other') throw new ExpressionError('It has a value that is no plain one.');
  if (typeof value === 'number') return numberPart(figureOf(constant(value), decimalsOf(value)));
  const json = toJsonValue(value) as string | boolean;
  return computedTerm(
    typeof json === 'string' ? constant(json) : { kind: 'test', predicate: json },
    plainRules(type),
  );
}
