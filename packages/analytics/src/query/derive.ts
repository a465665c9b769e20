import { add, divide, ExpressionError, multiply } from '@objectsmith/core';
import type { Plain } from '@objectsmith/engine';
import type { Measure } from '@objectsmith/spec';
import { derivedCurrency } from '../definition/member-faults.js';

/** A measure's figure for one group. */
export interface Amount {
  value: Plain;
  /** What its records name as their currency. It is empty where they name none. */
  currency: string;
  /** It has no value, since it would be over several currencies. */
  isMixed: boolean;
}

export const MIXED: Amount = { value: null, currency: '', isMixed: true };

type Op = NonNullable<Measure['derived']>['op'];

const STEPS: Record<Op, (a: number, b: number) => number> = {
  ratio: divide,
  sum: add,
  difference: (a, b) => add(a, -b),
  product: multiply,
};

/**
 * Works in decimals, as on paper. With an input that has no value, or a division by zero, there is none.
 * `declared` has the currency of each input whose records name none.
 */
export function derive(op: Op, inputs: readonly Amount[], declared: readonly string[]): Amount {
  const adds = op === 'sum' || op === 'difference';
  const codes = inputs.map(({ currency, value }, at) =>
    currency === '' && adds && value !== 0 ? (declared[at] ?? '') : currency,
  );
  if (inputs.some(({ isMixed }) => isMixed) || new Set(codes.filter(Boolean)).size > 1) {
    return MIXED;
  }
  const numbers = inputs.map(({ value }) => value).filter((value) => typeof value === 'number');
  const value = numbers.length === inputs.length ? result(op, numbers) : null;
  return { value, currency: derivedCurrency(op, codes), isMixed: false };
}

function result(op: Op, numbers: readonly number[]): number | null {
  try {
    const value = numbers.reduce((a, b) => STEPS[op](a, b));
    return Number.isFinite(value) ? value : null;
  } catch (error) {
    // It has more digits than a number holds.
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}
