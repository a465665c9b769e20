import { expected, type ValueKind } from './value-kind.js';

export const BOOLEAN: ValueKind = {
  column: 'boolean',
  parse: (input) => (typeof input === 'boolean' ? input : expected('true or false')),
  fromText(text) {
    if (/^(true|yes|1)$/i.test(text)) return true;
    return /^(false|no|0)$/i.test(text) ? false : text;
  },
};
