import { LIMITS, type Json } from '@objectsmith/spec';
import { isLongWhole, keepsDigits } from './decimals.js';
import { ObjectsmithError } from './objectsmith-error.js';

/** What becomes of a number with more digits than JavaScript holds. `wholeAsText` rounds a fraction, so it is only for judging a text that is kept. */
export type LongNumbers = 'refuse' | 'text' | 'wholeAsText';

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/iy;

/** Parses untrusted JSON text. `what` names it in the refusal. */
export function parseJson(
  text: string,
  what: string,
  code: 'INVALID_REQUEST' | 'INVALID_FILTER',
  longNumbers: LongNumbers = 'refuse',
): Json {
  const refuse = (reason: string, cause?: unknown): ObjectsmithError =>
    new ObjectsmithError(code, `${what} ${reason}.`, undefined, { cause });
  let long: [from: number, to: number][] = [];
  const excess = excessIn(text, long);
  if (excess) throw refuse(excess);
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch (error) {
    throw refuse(`is not valid JSON: ${(error as Error).message}`, error);
  }
  const fault = faultIn(value);
  if (fault) throw refuse(fault);
  if (longNumbers === 'wholeAsText') {
    long = long.filter((place) => isLongWhole(text.slice(...place)));
  }
  const [first] = long;
  if (!first) return value;
  if (longNumbers === 'refuse') {
    throw refuse(
      `holds the number ${text.slice(...first).slice(0, 40)}, which would lose digits. Send it as text`,
    );
  }
  const quoted = long.map(
    ([from, to], at) => `${text.slice(long[at - 1]?.[1] ?? 0, from)}"${text.slice(from, to)}"`,
  );
  return JSON.parse(quoted.join('') + text.slice(long.at(-1)?.[1])) as Json;
}

/** Where the numbers that would lose digits stand in a JSON text, for whoever has to parse it in another way. */
export function longNumberPlaces(text: string): [from: number, to: number][] {
  const long: [number, number][] = [];
  excessIn(text, long);
  return long;
}

/** Counts brackets and keys before parsing, so that a deep or wide document costs little to refuse. Notes the `long` numbers. */
function excessIn(text: string, long: [number, number][]): string | undefined {
  const outerKeys: number[] = [];
  let keys = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (quoted) {
      if (character === '\\') at++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === '}' || character === ']') keys = outerKeys.pop() ?? 0;
    else if (character === '{' || character === '[') {
      if (outerKeys.push(keys) > LIMITS.jsonDepth) {
        return `is nested more than ${LIMITS.jsonDepth} deep`;
      }
      keys = 0;
    } else if (character === ':' && ++keys > LIMITS.jsonKeys) {
      return `holds an object with more than ${LIMITS.jsonKeys} keys`;
    } else if (character === '-' || (character >= '0' && character <= '9')) {
      NUMBER.lastIndex = at;
      const [number = character] = NUMBER.exec(text) ?? [];
      const isShort = number.length <= LIMITS.numberDigits && !/e/i.test(number);
      if (!isShort && !keepsDigits(number)) long.push([at, at + number.length]);
      at += number.length - 1;
    }
  }
  return undefined;
}

function faultIn(value: Json): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    return 'holds a number that is too large';
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (Object.hasOwn(value, '__proto__')) return 'holds the key "__proto__"';
  for (const member of Object.values(value)) {
    const fault = faultIn(member);
    if (fault) return fault;
  }
  return undefined;
}
