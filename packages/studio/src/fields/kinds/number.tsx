import { Hash } from 'lucide-react';
import { keepsDigits } from '../../text/read-json.js';
import { BoundInput, JsonInput, TypedInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

/** The server would never see the digits that a number drops here. */
function readNumber(text: string): number {
  if (keepsDigits(text)) return Number(text);
  throw new Error('This has more digits than a number holds.');
}

export const NUMBER: KindView = {
  group: 'Numbers',
  Icon: Hash,
  Control: (props) => <TypedInput {...props} type="number" step="any" read={readNumber} />,
  ListControl: JsonInput,
  format: formatPlain,
  Value: PlainValue,
  column: 'figure',
  operators: () => [
    'equals',
    'not_equals',
    'greater_than',
    'greater_than_or_equal',
    'less_than',
    'less_than_or_equal',
  ],
  Settings: (props) => (
    <>
      <BoundInput {...props} name="scale" label="Decimals" least={0} />
      <BoundInput {...props} name="min" label="Lowest" />
      <BoundInput {...props} name="max" label="Highest" />
    </>
  ),
};
