import { LIMITS, type Json } from '@objectsmith/spec';
import { ObjectsmithError } from './objectsmith-error.js';

/** Parses untrusted JSON text. `what` names it in the refusal. */
export function parseJson(
  text: string,
  what: string,
  code: 'INVALID_REQUEST' | 'INVALID_FILTER',
): Json {
  const refuse = (reason: string, cause?: unknown): ObjectsmithError =>
    new ObjectsmithError(code, `${what} ${reason}.`, undefined, { cause });
  const excess = excessIn(text);
  if (excess) throw refuse(excess);
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch (error) {
    throw refuse(`is not valid JSON: ${(error as Error).message}`, error);
  }
  const fault = faultIn(value);
  if (fault) throw refuse(fault);
  return value;
}

/** Counts brackets and keys before parsing, so that a deep or wide document costs little to refuse. */
function excessIn(text: string): string | undefined {
  const outerKeys: number[] = [];
  let keys = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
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
