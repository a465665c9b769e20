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
