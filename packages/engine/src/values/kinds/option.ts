import { fieldTraits } from '@objectsmith/spec';
import { Fault, viaText, type ValueKind, type ValueRules } from '../value-kind.js';
import { parseText } from './text.js';

const SHOWN = 20;

/** The option with this value, or else with this value or label in any case. */
function optionCalled(text: string, { options = [] }: ValueRules): string | undefined {
  const option =
    options.find(({ value }) => value === text) ??
    options.find(({ value, label }) =>
      [value, label].some((name) => name?.toLowerCase() === text.toLowerCase()),
    );
  return option?.value;
}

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
  convert: (value, field) => viaText(value, (text) => optionCalled(text, field) ?? text),
  matchesParts: true,
  takesNullAsWord: true,
};
