import { LIMITS } from '@objectsmith/spec';

/** A number without the noise that binary arithmetic leaves beyond 15 digits. */
export function tidy(value: number): number {
  const isShort = Number.isInteger(value) || String(value).length <= LIMITS.numberDigits;
  return isShort ? value : Number(value.toPrecision(LIMITS.numberDigits));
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
  return (Math.sign(value) * Math.round(tidy(Math.abs(value) * factor))) / factor + 0;
}
