import {
  fieldTraits,
  isSortable,
  isVirtual,
  type AggregateFunction,
  type FieldDefinition,
} from '@objectsmith/spec';
import { Sigma } from 'lucide-react';
import type { ReactNode } from 'react';
import { useObjects } from '../../packages/use-objects.js';
import { messageOf } from '../../server/refusals.js';
import { labelOf } from '../../text/words.js';
import { SelectField } from '../../ui/select-field.js';
import type { Choice } from '../../ui/select.js';
import { t } from '../../words/t.js';
import type { KindView, SettingsProps } from './kind-view.js';
import { NUMBER } from './number.js';
import { objectChoices } from './object-choices.js';

const FUNCTIONS: Choice<AggregateFunction>[] = [
  { value: 'count', label: t('Count') },
  { value: 'sum', label: t('Sum') },
  { value: 'avg', label: t('Average') },
  { value: 'min', label: t('Lowest') },
  { value: 'max', label: t('Highest') },
];

/** It is shown and filtered as a number is. */
export const SUMMARY: KindView = {
  ...NUMBER,
  group: t('Computed'),
  Icon: Sigma,
  Settings,
};

/** What a formula or a summary gives is left to the plan. */
function fits(source: FieldDefinition, work: AggregateFunction): boolean {
  const needsNumber = work === 'sum' || work === 'avg';
  return (
    isVirtual(source) ||
    (isSortable(source) && (!needsNumber || fieldTraits(source).holds === 'number'))
  );
}

function Settings({ field, set }: SettingsProps): ReactNode {
  const { data, error } = useObjects();
  const summary = field.summaryOperations ?? { object: '', function: 'count' };
  const fields = Object.entries(data?.find(({ name }) => name === summary.object)?.fields ?? {});
  return (
    <>
      <SelectField
        label={t('Over the records of')}
        required
        none=""
        hint={t('An object with a lookup to this one.')}
        error={error ? messageOf(error) : undefined}
        choices={objectChoices(data)}
        value={summary.object}
        onChange={(object) => set({ summaryOperations: { object, function: summary.function } })}
      />
      <SelectField
        label={t('Function')}
        choices={FUNCTIONS}
        value={summary.function}
        onChange={(next) =>
          set({
            summaryOperations: {
              ...summary,
              function: next,
              field: next === 'count' ? undefined : summary.field,
            },
          })
        }
      />
      {summary.function !== 'count' && (
        <SelectField
          label={t('Of the field')}
          required
          none=""
          choices={fields
            .filter(([, source]) => fits(source, summary.function))
            .map(([name, { label }]) => ({
              value: name,
              label: labelOf({ name, label }),
            }))}
          value={summary.field ?? ''}
          onChange={(name) => set({ summaryOperations: { ...summary, field: name } })}
        />
      )}
    </>
  );
}
