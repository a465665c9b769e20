import type { ValueKind } from '../value-kind.js';

export const ANY_JSON: ValueKind = {
  column: 'json',
  parse: (input) => input,
  check: () => undefined,
  fromText: (text) => text,
  convert: (value) => value,
  matchesParts: false,
  takesNullAsWord: false,
};
