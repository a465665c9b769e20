import { LIMITS } from '@objectsmith/spec';
import Big from 'big.js';

/** A number without the noise that binary arithmetic leaves beyond 15 digits. */
export function tidy(value: number): number {
  const isShort = Number.isInteger(value) || String(value).length <= LIMITS.numberDigits;
  return isShort ? value : Number(value.toPrecision(LIMITS.numberDigits));
}

/** The digits of a number's text, without its exponent and the zeros at either end. */
export function digitsOf(text: string): string {
  const digits = text.replace(/(?<=[\d.])e[+-]?\d+|\D/gi, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(Math.max(0, digits.search(/[1-9]/)), end);
}

/** Whether a number has all the digits of the text that it was read from. Some programs write 0.1 as 0.10000000000000001. */
export function keepsDigits(text: string, value = Number(text)): boolean {
  const digits = digitsOf(text);
  if (digits === digitsOf(String(value))) return true;
  const isFraction = !Number.isInteger(value) && digits.length <= 100;
  return isFraction && digits === digitsOf(value.toPrecision(digits.length));
}

/** Whether a value is the text of a number that JavaScript cannot hold. */
export function isLongNumber(value: unknown): value is string {
  return typeof value === 'string' && isDecimal(value) && !keepsDigits(value);
}

/** The same for a whole number, such as an id. */
export function isLongWhole(value: unknown): value is string {
  return typeof value === 'string' && /^[+-]?\d+$/.test(value) && !keepsDigits(value);
}

/** Whether the number that is nearest to a decimal text lies above it. */
export function roundsUp(decimal: string): boolean {
  return new Big(decimal.replace(/^\+/, '')).lt(Number(decimal));
}

/** How many digits a number has after the decimal point. */
export function decimalsOf(value: number): number {
  if (Number.isInteger(value)) return 0;
  const [digits = '', exponent = '0'] = value.toExponential().split('e');
  return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
}

/** Rounds to some decimals, halves away from zero, as on paper. */
export function roundTo(value: number, decimals: number): number {
  if (decimalsOf(value) <= decimals) return value;
  const factor = 10 ** decimals;
  const scaled = Math.abs(value) * factor;
  // `tidy` would cut off digits that are to stay.
  if (scaled >= 10 ** LIMITS.numberDigits && Number.isInteger(decimals)) {
    return new Big(value).round(decimals).toNumber();
  }
  return (Math.sign(value) * Math.round(tidy(scaled))) / factor + 0;
}

/** Whether a text is a number as programs write it. */
export function isDecimal(text: string): boolean {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$/i.test(text);
}
