import { digitsOf } from '@objectsmith/core';
import { LIMITS, type Json } from '@objectsmith/spec';

const LONG_NUMBER = /(?<![\d.])-?(?:\d{16,21}|\d\.\d{15,16}e\+\d+)(?!\d)/g;

/** Whether a value holds a whole number past JavaScript's precision, other than one that its script was `given`. */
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

/** All of a JSON text that `hasRoundedNumber` needs to be given. */
export function longNumbersIn(text: string): string[] {
  return text.match(LONG_NUMBER) ?? [];
}
