import { SquareFunction } from 'lucide-react';
import { ExpressionField } from '../../expressions/expression-input.js';
import { t } from '../../words/t.js';
import { BoundInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

/** A formula whose result is not known. Any other is shown and filtered as its result is. */
export const FORMULA: KindView = {
  group: t('Computed'),
  Icon: SquareFunction,
  Control: () => null,
  ListControl: () => null,
  format: formatPlain,
  Value: PlainValue,
  column: 'text',
  operators: () => [],
  Settings: (props) => (
    <>
      <ExpressionField
        label={t('Expression')}
        required
        hint={t('Such as price * quantity. Start typing a field’s name.')}
        value={props.field.expression}
        onChange={(source) => props.set({ expression: source })}
      />
      <BoundInput {...props} name="scale" label={t('Decimals')} least={0} />
    </>
  ),
};
