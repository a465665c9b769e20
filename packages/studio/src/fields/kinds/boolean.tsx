import { ToggleLeft } from 'lucide-react';
import { t } from '../../words/t.js';
import { JsonInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

export const BOOLEAN: KindView = {
  group: t('Choices'),
  Icon: ToggleLeft,
  Control: ({ field, value, onChange, ...control }) => (
    <input
      type="checkbox"
      checked={value === true}
      onChange={(event) => onChange(event.target.checked)}
      {...control}
    />
  ),
  ListControl: JsonInput,
  format: formatPlain,
  Value: PlainValue,
  column: 'text',
  operators: () => ['equals', 'not_equals'],
  Settings: () => null,
};
