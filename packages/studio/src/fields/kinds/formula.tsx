import { SquareFunction } from 'lucide-react';
import { ExpressionField } from '../../expressions/expression-input.js';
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
  Settings: ({ field: { expression }, set }) => (
    <ExpressionField
      label="Expression"
      required
      hint="Such as price * quantity. Start typing a field’s name."
      value={expression}
      onChange={(source) => set({ expression: source })}
    />
  ),
};
