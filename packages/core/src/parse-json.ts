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
  if (nestsTooDeep(text)) throw refuse(`is nested more than ${LIMITS.jsonDepth} deep`);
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

/** Counts brackets before parsing, so that a deep document costs nothing to refuse. */
function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === '\\') at++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > LIMITS.jsonDepth) return true;
  }
  return false;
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
