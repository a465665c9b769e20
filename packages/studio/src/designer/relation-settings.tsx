import type { AggregateFunction, FieldDefinition, ObjectDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useObjects } from '../packages/use-objects.js';
import { labelOf } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import type { Choice } from '../ui/select.js';
import type { SettingsProps } from './type-settings.js';

const ON_DELETE: Choice<NonNullable<FieldDefinition['deleteBehavior']>>[] = [
  { value: 'set_null', label: 'Clear this field' },
  { value: 'restrict', label: 'Refuse the delete' },
  { value: 'cascade', label: 'Delete this record too' },
];

const FUNCTIONS: Choice<AggregateFunction>[] = [
  { value: 'count', label: 'Count' },
  { value: 'sum', label: 'Sum' },
  { value: 'avg', label: 'Average' },
  { value: 'min', label: 'Lowest' },
  { value: 'max', label: 'Highest' },
];

export function LookupSettings({ field, set }: SettingsProps): ReactNode {
  const { data, error } = useObjects();
  return (
    <>
      <SelectField
        label="Points to"
        required
        none=""
        error={error?.message}
        choices={choicesOf(data)}
        value={field.reference ?? ''}
        onChange={(reference) => set({ reference })}
      />
      {field.type === 'lookup' && (
        <SelectField
          label="When that record is deleted"
          choices={ON_DELETE}
          value={field.deleteBehavior ?? 'set_null'}
          onChange={(deleteBehavior) => set({ deleteBehavior })}
        />
      )}
    </>
  );
}

export function SummarySettings({ field, set }: SettingsProps): ReactNode {
  const { data, error } = useObjects();
  const summary = field.summaryOperations ?? { object: '', function: 'count' };
  const fields = Object.entries(data?.find(({ name }) => name === summary.object)?.fields ?? {});
  return (
    <>
      <SelectField
        label="Over the records of"
        required
        none=""
        hint="An object with a lookup to this one."
        error={error?.message}
        choices={choicesOf(data)}
        value={summary.object}
        onChange={(object) => set({ summaryOperations: { object, function: summary.function } })}
      />
      <SelectField
        label="Function"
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
          label="Of the field"
          required
          none=""
          choices={fields.map(([name, { label }]) => ({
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

function choicesOf(objects: readonly ObjectDefinition[] = []): Choice[] {
  return objects.map((object) => ({
    value: object.name,
    label: `${labelOf(object)} (${object.name})`,
  }));
}
