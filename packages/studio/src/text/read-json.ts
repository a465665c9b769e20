import type { Json } from '@objectsmith/spec';
import { t } from '../words/t.js';

/** Texts are matched too, so that the digits in them are passed over. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** What a JSON text holds, which decides what becomes of a number with more digits than JavaScript holds. */
export type Content = 'values' | 'metadata';

/**
 * Parses JSON. The server would never see the digits that `JSON.parse` drops, so among values such a number is
 * refused with a `RangeError`. In metadata it becomes text.
 */
export function readJson(text: string, content: Content): Json {
  const value = JSON.parse(text) as Json;
  const kept = text.replace(TOKEN, (token) => {
    if (token.startsWith('"') || keepsDigits(token)) return token;
    if (content === 'values') {
      throw new RangeError(
        t('The number {number} would lose digits. Put it in quotes to keep it as text.', {
          number: token.slice(0, 40),
        }),
      );
    }
    return `"${token}"`;
  });
  return kept === text ? value : (JSON.parse(kept) as Json);
}

/** Whether a number has all the digits of its text. Some programs write 0.1 as 0.10000000000000001. */
export function keepsDigits(text: string): boolean {
  const [value, digits] = [Number(text), digitsOf(text)];
  if (digits === digitsOf(String(value))) return true;
  const isFraction = !Number.isInteger(value) && digits.length <= 100;
  return isFraction && digits === digitsOf(value.toPrecision(digits.length));
}

function digitsOf(text: string): string {
  return text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
}
