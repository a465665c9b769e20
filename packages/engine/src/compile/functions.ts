import { ExpressionError, type Expression } from '@objectsmith/core';
import {
  and,
  calculate,
  choice,
  constant,
  not,
  oneOf,
  or,
  type Operand,
  type Predicate,
} from '@objectsmith/driver-sql';
import { fieldTraits, LIMITS } from '@objectsmith/spec';
import { hasAny } from '../query/bind-filter.js';
import { computedTerm, type Term } from '../query/term.js';
import { plainRules, sortOf, type Call, type Compiler, type Sort } from './compiler.js';
import { isConstant } from './conditions.js';
import {
  demandEnding,
  figureOf,
  negated,
  product,
  quotient,
  rounded,
  settled,
  shifted,
  sum,
  summingScale,
  type Figure,
} from './decimals.js';

/** A term that is a number keeps how it was worked out, so that it is rounded only when that is over. */
export type Part = Term & { figure?: Figure };

type Args = readonly [Expression, Expression | undefined];

/** The operators and functions that give a value, and that SQL can work out as the evaluator does. */
const FUNCTIONS: Record<string, (args: Args, tools: Tools) => Part> = {
  '+': ([a, b], tools) =>
    sortOf(tools.part(a)) === 'text'
      ? joined(tools.part(a, 'text'), tools.part(b, 'text'))
      : numberPart(sum('add', tools.figure(a), tools.figure(b))),
  '-': ([a, b], { figure }) => numberPart(sum('subtract', figure(a), figure(b))),
  '-_': ([a], { figure }) => numberPart(negated(figure(a))),
  '*': ([a, b], { figure, powerOfTen }) => {
    const [left, right] = [powerOfTen(a), powerOfTen(b)];
    if (right !== undefined) return numberPart(shifted(figure(a), right));
    return numberPart(
      left === undefined ? product(figure(a), figure(b)) : shifted(figure(b), left),
    );
  },
  '/': ([a, b], { figure, powerOfTen }) => {
    const places = powerOfTen(b);
    return numberPart(
      places === undefined ? quotient(figure(a), figure(b)) : shifted(figure(a), -places),
    );
  },
  abs: ([a], { figure }) => {
    const { binary, ...rest } = figure(a);
    return numberPart({ ...rest, binary: calculate('abs', binary) });
  },
  floor: ([a], { figure }) => numberPart(figureOf(calculate('floor', settled(figure(a))), 0)),
  ceil: ([a], { figure }) => {
    const whole = calculate('ceil', settled(figure(a)));
    return numberPart(figureOf(calculate('add', whole, constant(0)), 0));
  },
  round: ([a, decimals], { figure, count }) =>
    numberPart(rounded(figure(a), decimals ? count(decimals) : 0)),
  max: ([a, b], { figure }) => numberPart(greater(figure(a), figure(b))),
  min: ([a, b], { figure }) => numberPart(negated(greater(negated(figure(a)), negated(figure(b))))),
  coalesce: ([a, b], { part }) => {
    const first = part(a);
    const either = eitherOf(not(hasAny(first, [null])), first, part(b, sortOf(first)));
    const address = [first, part(b)].find(({ rules }) => fieldTraits(rules).isCaseless);
    return address ? { ...either, rules: { type: address.rules.type } } : either;
  },
  daysBetween: ([a, b], { part }) => {
    const dayOf = (node: Expression | undefined): Operand =>
      calculate('day', part(node, 'day').operand);
    return numberPart(figureOf(calculate('subtract', dayOf(b), dayOf(a)), 0));
  },
};

/** What a function asks of its arguments. Each refuses one that is not of that kind. */
interface Tools {
  part: (node: Expression | undefined, sort?: Sort) => Part;
  figure: (node: Expression | undefined) => Figure;
  /** A constant number of decimals. */
  count: (node: Expression) => number;
  /** The exponent of a constant, if that is a power of ten. */
  powerOfTen: (node: Expression | undefined) => number | undefined;
}

/** The value of a call that is no test. */
export function compileCall(call: Call, compiler: Compiler): Part {
  const [first, second] = call.args;
  const compile = Object.hasOwn(FUNCTIONS, call.name) ? FUNCTIONS[call.name] : undefined;
  if (!compile || !first) throw compiler.unsupported(call);
  const part: Tools['part'] = (node, sort) => {
    const found = node && compiler.term(node);
    if (found && sortOf(found) !== 'other' && sortOf(found) === (sort ?? sortOf(found))) {
      return found;
    }
    throw compiler.unsupported(call);
  };
  const valueOf = (node: Expression | undefined): unknown =>
    node && isConstant(node) ? compiler.constant(node) : undefined;
  return compile([first, second], {
    part,
    figure: (node) => figureIn(part(node, 'number')),
    count(node) {
      const value = valueOf(node) as number;
      if (Number.isInteger(value) && value >= 0 && value <= LIMITS.numberDigits) return value;
      throw compiler.unsupported(call);
    },
    powerOfTen(node) {
      const value = valueOf(node);
      const digits = typeof value === 'number' ? /^1(0{1,9})$/.exec(String(value)) : null;
      return digits?.[1]?.length;
    },
  });
}

export function figureIn({ figure, operand, rules }: Part): Figure {
  const isAverage = (each: Operand): boolean =>
    each.kind === 'linked'
      ? isAverage(each.value)
      : each.kind === 'rollup' && each.aggregate.function === 'avg';
  return figure ?? figureOf(operand, rules.scale, isAverage(operand));
}

export function numberPart(figure: Figure): Part {
  return {
    ...computedTerm(settled(figure), { type: 'number', scale: summingScale(figure) }),
    figure,
  };
}

/** One of two values of a sort, or null in place of the second. */
export function eitherOf(when: Predicate, yes: Part, no: Part | undefined): Part {
  const type = sortOf(yes);
  if (type === 'other' || (no && sortOf(no) !== type)) {
    throw new ExpressionError('It gives a list, JSON, or values of several types.');
  }
  const operand = choice(when, yes.operand, no?.operand);
  if (type !== 'number') return computedTerm(operand, plainRules(type));
  const figures = [yes, no ?? yes].map(figureIn);
  const scale = Math.max(...figures.map((each) => each.scale ?? Infinity));
  const isQuotient = figures.some((each) => each.isQuotient);
  return numberPart(figureOf(operand, scale === Infinity ? undefined : scale, isQuotient));
}

function greater(a: Figure, b: Figure): Figure {
  demandEnding(a, b);
  const [left, right] = [settled(a), settled(b)];
  const known = and(not(oneOf(left, [null])), not(oneOf(right, [null])));
  return figureOf(choice(known, calculate('greatest', left, right)), sum('add', a, b).scale);
}

/** Joining texts skips a missing one, and gives null for two. */
function joined(a: Part, b: Part): Part {
  const isSure = ({ operand }: Part): boolean =>
    operand.kind === 'calculation' && (operand.name === 'text' || operand.name === 'concat');
  const text = (part: Part): Operand =>
    isSure(part) ? part.operand : calculate('coalesce', part.operand, constant(''));
  const isAny = or(...[a, b].map((part) => isSure(part) || not(oneOf(part.operand, [null]))));
  return computedTerm(choice(isAny, calculate('concat', text(a), text(b))), plainRules('text'));
}
