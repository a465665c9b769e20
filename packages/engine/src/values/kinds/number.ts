import {
  decimalsOf,
  digitsOf,
  isDecimal,
  isLongNumber,
  keepsDigits,
  tidy,
} from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import { expected, Fault, type ValueKind } from '../value-kind.js';

/** A client that adds 0.1 and 0.2 means 0.3. Only a last-place error on a short number is forgiven. */
function withoutNoise(value: number): number {
  const near = tidy(value);
  if (near === value || Math.abs(value) >= 1e9) return value + 0;
  return digitsOf(String(near)).length <= 12 && Math.abs(near - value) <= Math.abs(value) * 1e-15
    ? near
    : value;
}

function fromText(text: string): number | string {
  const fits = isDecimal(text) && keepsDigits(text);
  return fits && Number.isFinite(Number(text)) ? Number(text) : text;
}

const TOO_LONG = new Fault(
  'invalid_type',
  `has more digits than a number holds. Round it to ${LIMITS.numberDigits}, or keep it in a text field`,
);

export const NUMBER: ValueKind = {
  column: 'number',
  parse(input) {
    if (typeof input === 'number') return withoutNoise(input);
    return isLongNumber(input) ? TOO_LONG : expected('a number');
  },
  check(value: number, { min, max, scale }) {
    if (Math.abs(value) >= 10 ** LIMITS.numberDigits) {
      return new Fault(
        'max_digits',
        `must have at most ${LIMITS.numberDigits} digits before the point`,
      );
    }
    if (scale !== undefined && decimalsOf(value) > scale) {
      return new Fault('max_scale', `must have at most ${scale} decimals`);
    }
    if (min !== undefined && value < min) return new Fault('min_value', `must be at least ${min}`);
    if (max !== undefined && value > max) return new Fault('max_value', `must be at most ${max}`);
    return undefined;
  },
  fromText,
  matchesParts: false,
  takesNullAsWord: false,
};
