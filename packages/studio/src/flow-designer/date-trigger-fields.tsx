import { fieldTraits, type JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Field } from '../ui/field.js';
import { NumberInput } from '../ui/number-input.js';
import { ParsedInput } from '../ui/parsed-input.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';
import type { Models } from './setting-input.js';
import type { Setting } from './setting.js';
import { SettingsForm } from './settings-form.js';
import { FILTER } from './views/record-views.js';

const DATE: Setting[] = [
  { key: 'object', label: t('Object'), input: 'object', clears: ['dateField', 'filter'] },
  {
    key: 'dateField',
    label: t('Date'),
    input: {
      kind: 'field',
      fits: (field) => field.isVirtual || fieldTraits(field).calendar !== null,
    },
  },
];

const REACHES = [
  { value: 'offsetDays', label: t('Exactly so many days away') },
  { value: 'withinDays', label: t('Up to so many days away') },
];

interface Props {
  config: JsonObject;
  models: Models;
  onChange: (config: JsonObject) => void;
}

/** The records whose date starts a flow. */
export function DateTriggerFields(props: Props): ReactNode {
  const { offsetDays = 0, withinDays, ...rest } = props.config;
  const set = (days: JsonObject): void => props.onChange({ ...rest, ...days });
  function readOffsets(text: string): void {
    const days = text.split(/[\s,;]+/).filter(Boolean);
    const isValid = days.every((each) => /^-?\d+$/.test(each));
    // An empty list cannot be published, so half a text never stands for the last whole one.
    set({ offsetDays: isValid ? days.map(Number) : [] });
    if (!isValid) throw new Error(t('Type a whole number.'));
  }
  return (
    <>
      <SettingsForm {...props} settings={DATE} />
      <SelectField
        label={t('That date is')}
        choices={REACHES}
        value={withinDays === undefined ? 'offsetDays' : 'withinDays'}
        onChange={(key) => set({ [key]: 0 })}
      />
      {withinDays === undefined ? (
        <Field
          label={t('Days')}
          hint={t('30, 7, -1 is 30 days before it, 7 days before, and a day after.')}
        >
          {(control) => (
            <ParsedInput
              {...control}
              initial={[offsetDays].flat().map(Number).join(', ')}
              onText={readOffsets}
            />
          )}
        </Field>
      ) : (
        <Field
          label={t('Days')}
          hint={t('It runs on each of these days. A minus counts back from today.')}
        >
          {(control) => (
            <NumberInput
              {...control}
              isWhole
              initial={Number(withinDays)}
              onChange={(days) => set({ withinDays: days ?? null })}
            />
          )}
        </Field>
      )}
      <SettingsForm {...props} settings={[FILTER]} />
    </>
  );
}
