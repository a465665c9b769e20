import Big from 'big.js';
import { isDecimal, keepsDigits } from '../decimals.js';
import { toNumber } from './arithmetic.js';
import { ExpressionError } from './expression-error.js';
import type { Value } from './values.js';

/** A number, from itself or from its text. `fromLong` reads a text that has more digits than a number holds. */
function numberIn(value: Value, fromLong: (decimal: string) => number): number {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? value.trim() : '';
  if (!isDecimal(text)) throw new ExpressionError('Expected a number.');
  return keepsDigits(text) ? Number(text) + 0 : fromLong(text.replace(/^\+/, ''));
}

/** `double`, which keeps every digit or fails. */
export function toDouble(value: Value): number {
  return numberIn(value, (decimal) => {
    const isFraction = Math.abs(Number(decimal)) <= Number.MAX_SAFE_INTEGER;
    const advice = isFraction ? 'Round it, as in round(double(text), 6).' : 'Keep it as text.';
    const fault = `has too many digits to be exact. ${advice}`;
    throw new ExpressionError(`The number ${decimal.slice(0, 40)} ${fault}`, {
      withoutValues: `A number ${fault}`,
    });
  });
}

/** `double` where a fraction may be rounded. */
export function toNearest(value: Value): number {
  return numberIn(value, (decimal) =>
    Math.abs(Number(decimal)) <= Number.MAX_SAFE_INTEGER ? Number(decimal) : toDouble(decimal),
  );
}

/** `int`. It cuts a long fraction off before that could round up. */
export function toInt(value: Value): number {
  if (value instanceof Date) return Math.trunc(+value / 1000);
  return Math.trunc(
    numberIn(value, (decimal) => toNumber(new Big(decimal).round(0, Big.roundDown).toString())),
  );
}
