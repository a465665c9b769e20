import { FIELD_TYPES, fieldTraits, LIMITS, type Json, type JsonObject } from '@objectsmith/spec';
import { isLongNumber, keepsDigits } from './decimals.js';
import { ObjectsmithError } from './objectsmith-error.js';

/** What becomes of a number with more digits than JavaScript holds. In `metadata` it is text, unless only a number can stand there. */
export type LongNumbers = 'refuse' | 'text' | 'metadata';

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
  const long: [from: number, to: number][] = [];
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
  const [first] = long;
  if (!first && longNumbers !== 'metadata') return value;
  if (first && longNumbers === 'refuse') {
    throw refuse(
      `holds the number ${text.slice(...first).slice(0, 40)}, which would lose digits. Send it as text`,
    );
  }
  const quoted = long.map(
    ([from, to], at) => `${text.slice(long[at - 1]?.[1] ?? 0, from)}"${text.slice(from, to)}"`,
  );
  const kept = quoted.join('') + text.slice(long.at(-1)?.[1]);
  return JSON.parse(kept, longNumbers === 'metadata' ? roundSetting : undefined) as Json;
}

/** Other tools write "no bound" as 9223372036854775807, and such a package has to install. */
function roundSetting(this: JsonObject, key: string, value: Json): Json {
  if (!isLongNumber(value)) return value;
  const type = FIELD_TYPES.find((each) => each === this.type);
  const isSetting = type
    ? key === 'min' ||
      key === 'max' ||
      (key === 'defaultValue' && fieldTraits({ type }).kind === 'number')
    : key === 'priority' && 'events' in this;
  return isSetting ? Number(value) : value;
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
