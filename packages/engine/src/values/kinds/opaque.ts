import type { ValueKind } from '../value-kind.js';
import { parseText, TEXT } from './text.js';

/** Text that no filter looks into, such as the picture of a signature. */
export const OPAQUE: ValueKind = {
  ...TEXT,
  parse: (input) => (input === '' ? null : parseText(input)),
  matchesParts: false,
  takesNullAsWord: false,
};

/** A stored secret is encrypted, so its bounds are checked before that, in `sealInput`. */
export const SECRET: ValueKind = { ...OPAQUE, check: () => undefined };
