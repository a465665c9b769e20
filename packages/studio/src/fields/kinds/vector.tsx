import type { Json } from '@objectsmith/spec';
import { Brackets } from 'lucide-react';
import { NOTATION } from '../../text/numbers.js';
import { keepsDigits } from '../../text/read-json.js';
import { t } from '../../words/t.js';
import { BoundInput, TypedInput } from './inputs.js';
import type { KindView } from './kind-view.js';

const SHOWN = 4;

const numbersIn = (value: Json): number[] => (Array.isArray(value) ? (value as number[]) : []);

/** A list that is pasted from JSON has its brackets. */
function readNumbers(text: string): number[] {
  // To this reader "0,5" is one number, and here it would become two.
  if (NOTATION.decimal === ',' && /^[^[]*\d,\d/.test(text)) {
    throw new Error(t('Write decimals with a point here, and put a space after each comma.'));
  }
  const words = text.split(/[\s,;[\]]+/).filter(Boolean);
  const misfit = words.find((word) => !Number.isFinite(Number(word)) || !keepsDigits(word));
  if (misfit !== undefined) {
    throw new Error(t('“{text}” is no number that can be stored.', { text: misfit.slice(0, 40) }));
  }
  return words.map(Number);
}

const Control: KindView['Control'] = (props) => (
  <TypedInput
    {...props}
    rows={3}
    className="mono"
    placeholder={t('Numbers, such as 0.12, -0.5, 1')}
    write={(value) => numbersIn(value).join(', ')}
    read={readNumbers}
  />
);

export const VECTOR: KindView = {
  group: t('Structured'),
  Icon: Brackets,
  Control,
  ListControl: Control,
  format(_, value) {
    const numbers = numbersIn(value);
    const start = numbers.slice(0, SHOWN).join(', ');
    return numbers.length > SHOWN
      ? t('{start}, … ({count} numbers)', { start, count: numbers.length })
      : start;
  },
  Value: ({ value, text, brief }) =>
    brief || numbersIn(value).length <= SHOWN ? (
      text
    ) : (
      <details>
        <summary>{text}</summary>
        <p className="block mono">{numbersIn(value).join(', ')}</p>
      </details>
    ),
  column: 'document',
  operators: () => [],
  Settings: (props) => (
    <BoundInput {...props} name="dimensions" label={t('How many numbers')} least={1} />
  ),
};
