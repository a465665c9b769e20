import type { ValueKind } from '../value-kind.js';

export const ANY_JSON: ValueKind = {
  column: 'json',
  parse: (input) => input,
  check: () => undefined,
  fromText: (text) => text,
  matchesParts: false,
  takesNullAsWord: false,
};
