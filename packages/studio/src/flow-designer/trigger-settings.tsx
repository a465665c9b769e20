import type { Json, JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { asText, isObject, memberOf, withMember } from '../text/json.js';
import { Checkbox } from '../ui/checkbox.js';
import { SelectField } from '../ui/select-field.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';
import { DateTriggerFields } from './date-trigger-fields.js';
import { DAILY, ScheduleFields } from './schedule-fields.js';
import type { Models } from './setting-input.js';
import type { Setting } from './setting.js';
import { SettingsForm } from './settings-form.js';
import { OBJECT } from './views/record-views.js';

const WRITTEN: Setting[] = [{ ...OBJECT, clears: ['expand'] }];
const CONDITION: Setting = { key: 'condition', label: t('And only if'), input: 'condition' };

const TRIGGERS: Record<string, { label: string; settings: Setting[]; initial?: JsonObject }> = {
  manual: { label: t('Someone starts it'), settings: [] },
  'record-after-create': { label: t('A record is created'), settings: WRITTEN },
  'record-after-update': { label: t('A record is changed'), settings: WRITTEN },
  'record-after-write': { label: t('A record is created or changed'), settings: WRITTEN },
  'record-after-delete': { label: t('A record is deleted'), settings: WRITTEN },
  date: { label: t('A record’s date draws near'), settings: [], initial: { timeRelative: {} } },
  schedule: {
    label: t('Its time has come'),
    settings: [{ key: 'perOrganization', label: t('Once in each organization'), input: 'flag' }],
    initial: { schedule: DAILY, perOrganization: true },
  },
  api: {
    label: t('A signed request arrives'),
    settings: [
      { key: 'hookId', label: t('End of its address'), input: 'text' },
      { key: 'secret', label: t('Secret'), input: 'secret' },
      {
        key: 'organization',
        label: t('Organization'),
        input: 'text',
        hint: t('Its slug, where there are several.'),
      },
    ],
  },
};

interface Props {
  config: JsonObject;
  models: Models;
  onChange: (config: JsonObject) => void;
}

/** What starts a flow. */
export function TriggerSettings(props: Props): ReactNode {
  const { config, models, onChange } = props;
  const { schedule, timeRelative, objectName, condition, expand } = config;
  const trigger = triggerOf(config);
  const set = (key: string) => (value: Json | undefined) =>
    onChange(withMember(config, key, value));
  function choose(next: string): void {
    const { settings, initial = { triggerType: next } } = TRIGGERS[next] ?? {};
    const kept =
      settings === WRITTEN && objectName ? { objectName, expand, condition } : { condition };
    onChange(
      Object.entries(kept).reduce((start, [key, value]) => withMember(start, key, value), initial),
    );
  }
  const lookups = (models.subject?.fields ?? []).filter(({ reference }) => reference);
  const expanded = Array.isArray(expand) ? expand.map(asText) : [];
  return (
    <>
      <SelectField
        label={t('It runs when')}

        choices={Object.entries(TRIGGERS).map(([value, { label }]) => ({ value, label }))}
        value={trigger}
        onChange={choose}
      />
      {isObject(timeRelative) && (
        <DateTriggerFields config={timeRelative} models={models} onChange={set('timeRelative')} />
      )}
      {(trigger === 'schedule' || trigger === 'date') && (
        <ScheduleFields
          schedule={schedule}
          none={trigger === 'date' ? t('Look every hour, and run once a day') : undefined}
          onChange={set('schedule')}
        />
      )}
      <SettingsForm
        {...props}
        settings={[...(memberOf(TRIGGERS, trigger)?.settings ?? []), CONDITION]}
      />
      {lookups.length > 0 && (
        <div className="row" role="group" aria-label={t('Load with the record')}>
          {t('Load with the record')}
          {lookups.map(({ name, label }) => (
            <Checkbox
              key={name}
              checked={expanded.includes(name)}
              onChange={(isSet) => set('expand')([...toggled(expanded, name, isSet)])}
            >
              {label}
            </Checkbox>
          ))}
        </div>
      )}
    </>
  );
}

function triggerOf({ timeRelative, schedule, triggerType, hookId }: JsonObject): string {
  if (timeRelative !== undefined) return 'date';
  if (schedule !== undefined) return 'schedule';
  return asText(triggerType ?? (hookId === undefined ? 'manual' : 'api'));
}
