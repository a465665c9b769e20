import { fieldTraits } from '@objectsmith/spec';
import { Fault, type ValueKind } from '../value-kind.js';
import { parseText } from './text.js';

const SHOWN = 20;

export const OPTION: ValueKind = {
  column: 'text',
  parse: (input) => (input === '' ? null : parseText(input)),
  check(value: string, field) {
    const { options = [] } = field;
    const isClosed = fieldTraits(field).needs === 'options';
    if (!isClosed || options.some((option) => option.value === value)) return undefined;
    const values = options.slice(0, SHOWN).map((option) => option.value);
    return new Fault(
      'invalid_option',
      `must be one of: ${values.join(', ')}${options.length > SHOWN ? ', …' : ''}`,
    );
  },
  fromText: (text) => text,
  matchesParts: true,
  takesNullAsWord: true,
};
