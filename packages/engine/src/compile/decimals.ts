import { ExpressionError } from '@objectsmith/core';
import { calculate, constant, type Operand } from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';

// The evaluator works in decimals, and SQLite has none. So every database works in binary, and the result is
// rounded at the last digit that its errors leave sure. That gives the decimal result, if that has no more digits.

/** A number in the making. */
export interface Figure {
  binary: Operand;
  /** Where parts of it may cancel out: what it would be if none did. Its errors are in proportion to that. */
  size?: Operand | undefined;
  /** How often it has been rounded to binary. */
  errors: number;
  /** The most decimals that it has on paper, if that is known. */
  scale: number | undefined;
  /** It is the result of a division, which on paper may have no end. */
  isQuotient: boolean;
}

/** So many errors stay below half a unit of the 15th digit, and ten times as many below that of the 14th. */
const SAFE_ERRORS = 4;
/** With few decimals, the place to round at does not depend on the value. */
const FEW_DECIMALS = 2;
/** Moves a half over the edge that so many errors have put just short of it, and nothing else of 14 digits. */
const NUDGE = { errors: 12, factor: 1 + 2 ** -49 };

const sizeOf = ({ size, binary }: Figure): Operand => size ?? calculate('abs', binary);

/** A part of a figure, such that multiplying or dividing by it stays within the range of binary numbers. */
const factorOf = ({ scale }: Figure, part: Operand): Operand =>
  scale === undefined ? calculate('coarse', part) : part;

/** A number that is as exact as a stored one. */
export function figureOf(operand: Operand, scale: number | undefined, isQuotient = false): Figure {
  const binary = operand.kind === 'calculation' ? operand : calculate('number', operand);
  return { binary, errors: 1, scale, isQuotient };
}

export function sum(name: 'add' | 'subtract', a: Figure, b: Figure): Figure {
  demandEnding(a, b);
  return {
    binary: calculate(name, a.binary, b.binary),
    size: calculate('add', sizeOf(a), sizeOf(b)),
    errors: Math.max(a.errors, b.errors) + 1,
    scale: a.scale === undefined || b.scale === undefined ? undefined : Math.max(a.scale, b.scale),
    isQuotient: false,
  };
}

export function product(a: Figure, b: Figure): Figure {
  demandEnding(a, b);
  return {
    binary: calculate('multiply', factorOf(a, a.binary), factorOf(b, b.binary)),
    size:
      (a.size ?? b.size) && calculate('multiply', factorOf(a, sizeOf(a)), factorOf(b, sizeOf(b))),
    errors: a.errors + b.errors + 1,
    scale: a.scale === undefined || b.scale === undefined ? undefined : a.scale + b.scale,
    isQuotient: false,
  };
}

export function quotient(a: Figure, b: Figure): Figure {
  demandEnding(a, b);
  const [top, bottom] = [steady(a), steady(b)];
  const binary = calculate('divide', factorOf(top, top.binary), factorOf(bottom, bottom.binary));
  return { binary, errors: top.errors + bottom.errors + 1, scale: undefined, isQuotient: true };
}

/** A figure times a power of ten, which leaves its digits as they are. */
export function shifted(figure: Figure, places: number): Figure {
  const name = places < 0 ? 'divide' : 'multiply';
  const factor = constant(Number(`1e${Math.abs(places)}`));
  return {
    binary: calculate(name, factorOf(figure, figure.binary), factor),
    size: figure.size && calculate(name, factorOf(figure, figure.size), factor),
    errors: figure.errors + 1,
    scale: figure.scale === undefined ? undefined : Math.max(0, figure.scale - places),
    isQuotient: figure.isQuotient,
  };
}

export function negated(figure: Figure): Figure {
  return { ...figure, binary: calculate('subtract', constant(0), figure.binary) };
}

/** The number that a figure is on paper. Of a quotient, the last digit is not sure. */
export function settled(figure: Figure): Operand {
  const { binary, errors, scale, isQuotient } = figure;
  if ((errors === 1 && !isQuotient) || scale === 0) return binary;
  if (scale !== undefined && scale <= FEW_DECIMALS) return wholeAt(binary, constant(10 ** scale));
  if (errors >= 10 * SAFE_ERRORS) {
    throw new ExpressionError('It has too many steps for the database to be sure of its digits.');
  }
  const digits = LIMITS.numberDigits - (errors < SAFE_ERRORS ? 0 : 1);
  // Past 10 to the 22nd, a power of ten is not exact in binary.
  const places = calculate(
    'ceil',
    calculate('log10', calculate('add', sizeOf(figure), constant(2e-7))),
  );
  const decimals = calculate(
    'greatest',
    calculate('subtract', constant(digits), places),
    constant(0),
  );
  return wholeAt(binary, calculate('powerOfTen', decimals));
}

/** Rounds to some decimals, halves away from zero. */
export function rounded(figure: Figure, decimals: number): Figure {
  const { scale = Infinity } = figure;
  if (scale <= decimals) return figure;
  const nudged = calculate('multiply', steady(figure).binary, constant(NUDGE.factor));
  return figureOf(wholeAt(nudged, constant(10 ** decimals)), decimals);
}

/** The scale by which a sum of such figures is exact. */
export function summingScale({ scale }: Figure): number | undefined {
  return scale !== undefined && scale <= FEW_DECIMALS ? scale : undefined;
}

/** Refuses a quotient where each of its digits would count. */
export function demandEnding(...figures: Figure[]): void {
  if (figures.every(({ isQuotient }) => !isQuotient)) return;
  throw new ExpressionError(
    'A division may have no end, and databases round its last digit in their own ways. Round it first, as in round(a / b, 4), or give the formula that ends in it a "scale".',
  );
}

/** A figure whose errors are few, and in proportion to itself. */
function steady(figure: Figure): Figure {
  const isSteady = !figure.size && figure.errors <= NUDGE.errors;
  return isSteady ? figure : figureOf(settled(figure), figure.scale, figure.isQuotient);
}

/** Adding zero makes -0 a 0, which some databases group apart. */
function wholeAt(value: Operand, factor: Operand): Operand {
  const whole = calculate('round', calculate('multiply', value, factor));
  return calculate('add', calculate('divide', whole, factor), constant(0));
}
