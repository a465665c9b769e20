import { keepsDigits } from './decimals.js';

/** What to tell the author of a number in CEL or JavaScript source, if it would lose digits. */
export function literalFault(written: string): string | undefined {
  const bare = written.replaceAll('_', '');
  const decimal = /^0[box]/i.test(bare) ? String(BigInt(bare)) : bare;
  if (keepsDigits(decimal)) return undefined;
  const value = Number(decimal);
  // With zeros for its last digits, a whole number would look exact.
  const nearest = Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : value;
  const shown = written.length > 40 ? `${written.slice(0, 40)}…` : written;
  return `The number ${shown} would lose digits, and count as ${nearest}. Write that, or keep it as text.`;
}

/** The same in JavaScript, which works with masks, powers of two and its largest number just as they are written. */
export function scriptLiteralFault(written: string): string | undefined {
  const bare = written.replaceAll('_', '');
  const value = Number(bare);
  const isWhole = Number.isFinite(value) && /^(?:0[box].+|\d+)$/i.test(bare);
  if (!isWhole || BigInt(bare) !== BigInt(value)) return literalFault(written);
  // An id may be exact by chance, and is still shown with other digits.
  const isConstant =
    /^0[box]/i.test(bare) || /^10*$/.test(value.toString(2)) || value === Number.MAX_VALUE;
  return isConstant ? undefined : literalFault(written);
}
