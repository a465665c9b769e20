import { parseText } from './text.js';
import { Fault, type ValueKind } from './value-kind.js';

const SHOWN = 20;

export const OPTION: ValueKind = {
  column: 'text',
  parse: (input) => (input === '' ? null : parseText(input)),
  check(value: string, { type, options = [] }) {
    // The options of a tags field are suggestions.
    if (type === 'tags' || options.some((option) => option.value === value)) return undefined;
    const values = options.slice(0, SHOWN).map((option) => option.value);
    return new Fault(
      'invalid_option',
      `must be one of: ${values.join(', ')}${options.length > SHOWN ? ', …' : ''}`,
    );
  },
};
