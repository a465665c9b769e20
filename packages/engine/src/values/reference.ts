import { parseText } from './text.js';
import { expected, type ValueKind } from './value-kind.js';

export const REFERENCE: ValueKind = {
  column: 'key',
  parse(input) {
    if (input === '') return null;
    return typeof input === 'string' ? parseText(input) : expected("a record's id");
  },
};
