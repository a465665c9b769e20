import type { Json } from '@objectsmith/spec';
import { Brackets } from 'lucide-react';
import { keepsDigits } from '../../text/read-json.js';
import { BoundInput, TypedInput } from './inputs.js';
import type { KindView } from './kind-view.js';

const SHOWN = 4;

const numbersIn = (value: Json): number[] => (Array.isArray(value) ? (value as number[]) : []);

/** A list that is pasted from JSON has its brackets. */
function readNumbers(text: string): number[] {
  const words = text.split(/[\s,;[\]]+/).filter(Boolean);
  const misfit = words.find((word) => !Number.isFinite(Number(word)) || !keepsDigits(word));
  if (misfit !== undefined) {
    throw new Error(`“${misfit.slice(0, 40)}” is no number that can be stored.`);
  }
  return words.map(Number);
}

const Control: KindView['Control'] = (props) => (
  <TypedInput
    {...props}
    rows={3}
    className="mono"
    placeholder="Numbers, such as 0.12, -0.5, 1"
    write={(value) => numbersIn(value).join(', ')}
    read={readNumbers}
  />
);

export const VECTOR: KindView = {
  group: 'Structured',
  Icon: Brackets,
  Control,
  ListControl: Control,
  format(_, value) {
    const numbers = numbersIn(value);
    const start = numbers.slice(0, SHOWN).join(', ');
    return numbers.length > SHOWN
      ? `${start}, … (${numbers.length.toLocaleString()} numbers)`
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
    <BoundInput {...props} name="dimensions" label="How many numbers" least={1} />
  ),
};
