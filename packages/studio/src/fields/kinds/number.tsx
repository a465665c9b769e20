import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { asText } from '../../text/json.js';
import { NumberInput } from '../../ui/number-input.js';
import { t } from '../../words/t.js';
import { BoundInput, JsonInput } from './inputs.js';
import type { KindView, ValueProps } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

/** The server would never see the digits that a number drops here. */
function Control({ field, value, onChange, ...control }: ValueProps): ReactNode {
  return (
    <NumberInput
      initial={value === null || Number.isNaN(Number(value)) ? undefined : Number(value)}
      isUnsigned={(field.min ?? -1) >= 0}
      placeholder={asText(field.placeholder) || undefined}
      onChange={(number) => onChange(number ?? null)}
      {...control}
    />
  );
}

export const NUMBER: KindView = {
  group: t('Numbers'),
  Icon: Hash,
  Control,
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
      <BoundInput {...props} name="scale" label={t('Decimals')} least={0} />
      <BoundInput {...props} name="min" label={t('Lowest')} />
      <BoundInput {...props} name="max" label={t('Highest')} />
    </>
  ),
};
