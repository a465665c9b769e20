import { expected, type ValueKind } from '../value-kind.js';

function fromText(text: string): boolean | string {
  if (/^(true|yes|1)$/i.test(text)) return true;
  return /^(false|no|0)$/i.test(text) ? false : text;
}

export const BOOLEAN: ValueKind = {
  column: 'boolean',
  parse: (input) => (typeof input === 'boolean' ? input : expected('true or false')),
  check: () => undefined,
  fromText,
  matchesParts: false,
  takesNullAsWord: false,
};
