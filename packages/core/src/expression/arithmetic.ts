import Big from 'big.js';
import { keepsDigits, tidy } from '../decimals.js';
import { ExpressionError } from './expression-error.js';

type Work = (a: number, b: number) => number;

/** A whole number is exact or refused. A fraction that is too long for a number is rounded to 15 digits. */
export function toNumber(decimal: string): number {
  const value = Number(decimal);
  if (!Number.isFinite(value) || keepsDigits(decimal)) return value + 0;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return tidy(value);
  throw new ExpressionError(`The number ${decimal.slice(0, 40)} has too many digits to be exact.`, {
    withoutValues: 'A number has too many digits to be exact.',
  });
}

/** Works in decimals, as on paper. Small whole numbers are exact as they are. */
function inDecimals(plain: Work, exact: (a: Big, b: number) => Big): Work {
  return (a, b) => {
    const quick = plain(a, b);
    if (!Number.isFinite(quick)) return quick;
    if ([a, b, quick].every(Number.isSafeInteger)) return quick + 0;
    return toNumber(exact(new Big(a), b).toString());
  };
}

export const add = inDecimals(
  (a, b) => a + b,
  (a, b) => a.plus(b),
);
export const multiply = inDecimals(
  (a, b) => a * b,
  (a, b) => a.times(b),
);
export const remainder = inDecimals(
  (a, b) => a % b,
  (a, b) => a.mod(b),
);

/** A quotient has 15 digits, unless it ends just after them. Binary division is off by less than the last of the 15. */
export function divide(a: number, b: number): number {
  const quotient = a / b;
  const short = tidy(quotient);
  const isExact =
    short === quotient || !Number.isFinite(quotient) || new Big(quotient).times(b).eq(a);
  return (isExact ? quotient : short) + 0;
}
