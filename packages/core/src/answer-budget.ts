import { LIMITS } from '@objectsmith/spec';
import { ObjectsmithError } from './objectsmith-error.js';

/** A list or an object takes far more memory than its two brackets. */
const CONTAINER_BYTES = 8;

/** A character that JSON does not write as one byte. */
const WIDE = /[^ !#-[\]-~]/;

/** The refusal of an answer that would be past the bound. */
export class AnswerTooLarge extends ObjectsmithError {
  constructor() {
    super(
      'INVALID_REQUEST',
      `An answer holds at most ${LIMITS.answerBytes / 1024 / 1024} MB, and this one would be larger. Nothing was changed. Ask for less at once: fewer records, fields or items.`,
    );
  }
}

/** Counts the parts of an answer as they are gathered, so that it is refused before it fills the memory. */
export class AnswerBudget {
  constructor(public left: number = LIMITS.answerBytes) {}

  /** Takes note of a value that will stand in the answer so many times. */
  spend(value: unknown, times = 1): void {
    this.left -= times * answerBytes(value);
    if (this.left < 0) throw new AnswerTooLarge();
  }
}

/** No less than the bytes of a value as JSON. Counting stops once they are past `most`. */
export function answerBytes(value: unknown, most: number = LIMITS.answerBytes): number {
  if (typeof value === 'string') {
    const isPlain = value.length > most || !WIDE.test(value);
    return isPlain ? value.length + 3 : Buffer.byteLength(JSON.stringify(value)) + 1;
  }
  if (typeof value === 'number') return String(value).length + 1;
  if (typeof value !== 'object' || value === null) return 'false,'.length;
  let bytes = CONTAINER_BYTES;
  if (Array.isArray(value)) {
    for (const member of value) if ((bytes += answerBytes(member, most - bytes)) > most) break;
    return bytes;
  }
  for (const key in value) {
    bytes += answerBytes(key, most) + answerBytes(value[key as keyof object], most - bytes);
    if (bytes > most) break;
  }
  return bytes;
}
