import { SquareFunction } from 'lucide-react';
import { TextField } from '../../ui/text-field.js';
import type { KindView } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

export const FORMULA: KindView = {
  group: 'Computed',
  Icon: SquareFunction,
  // It is neither written nor filtered by.
  Control: () => null,
  ListControl: () => null,
  format: formatPlain,
  Value: PlainValue,
  column: 'text',
  operators: () => [],
  Settings: ({ field: { expression = '' }, set }) => (
    <TextField
      label="Expression"
      code
      wide
      required
      hint="CEL over the record's fields, such as price * quantity."
      value={typeof expression === 'string' ? expression : expression.source}
      onChange={(source) => set({ expression: source })}
    />
  ),
};
