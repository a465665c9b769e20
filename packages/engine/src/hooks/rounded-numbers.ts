import { digitsOf } from '@objectsmith/core';
import { LIMITS, type Json } from '@objectsmith/spec';
import { Fault } from '../values/value-kind.js';

export const ROUNDED = new Fault(
  'hook_failed',
  'was given a whole number by a hook that JavaScript may have rounded. Keep it as text',
);

/** Whether a hook's value holds a whole number past JavaScript's precision, other than one that it was `given`. */
export function hasRoundedNumber(value: Json | undefined, given: unknown): boolean {
  if (typeof value === 'object' && value !== null) {
    return Object.values(value).some((member) => hasRoundedNumber(member, given));
  }
  return (
    typeof value === 'number' &&
    Math.abs(value) > Number.MAX_SAFE_INTEGER &&
    digitsOf(String(value)).length > LIMITS.numberDigits &&
    !JSON.stringify(given).includes(String(value))
  );
}
