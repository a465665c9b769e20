import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { ExpressionField } from '../expressions/expression-input.js';
import type { Model } from '../fields/model.js';
import { asText, isObject, memberOf, withMember } from '../text/json.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import type { Setting } from './node-types.js';
import { SettingInput } from './setting-input.js';

const OBJECT: Setting[] = [{ key: 'objectName', label: 'Object', input: 'object' }];

const TRIGGERS: Record<string, { label: string; settings: Setting[] }> = {
  manual: { label: 'Someone starts it', settings: [] },
  'record-after-create': { label: 'A record is created', settings: OBJECT },
  'record-after-update': { label: 'A record is changed', settings: OBJECT },
  'record-after-write': { label: 'A record is created or changed', settings: OBJECT },
  'record-after-delete': { label: 'A record is deleted', settings: OBJECT },
  schedule: {
    label: 'Its time has come',
    settings: [{ key: 'perOrganization', label: 'Once in each organization', input: 'flag' }],
  },
  api: {
    label: 'A signed request arrives',
    settings: [
      { key: 'hookId', label: 'End of its address', input: 'text' },
      { key: 'secret', label: 'Secret', input: 'secret' },
      {
        key: 'organization',
        label: 'Organization',
        input: 'text',
        hint: 'Its slug, where there are several.',
      },
    ],
  },
};

interface Props {
  config: JsonObject;
  models: readonly Model[];
  onChange: (config: JsonObject) => void;
}

/** What starts a flow. */
export function TriggerSettings({ config, models, onChange }: Props): ReactNode {
  const { schedule, triggerType, hookId, objectName, condition } = config;
  const trigger =
    schedule === undefined
      ? asText(triggerType ?? (hookId === undefined ? 'manual' : 'api'))
      : 'schedule';
  const timing = isObject(schedule) ? schedule : { expression: schedule ?? '' };
  function choose(next: string): void {
    const start: JsonObject =
      next === 'schedule'
        ? { schedule: '0 6 * * *', perOrganization: true }
        : { triggerType: next };
    const object = TRIGGERS[next]?.settings === OBJECT ? objectName : undefined;
    onChange(withMember(withMember(start, 'objectName', object), 'condition', condition));
  }
  return (
    <>
      <SelectField
        label="It runs when"
        none={Object.hasOwn(TRIGGERS, trigger) ? undefined : trigger}
        choices={Object.entries(TRIGGERS).map(([value, { label }]) => ({ value, label }))}
        value={trigger}
        onChange={choose}
      />
      {trigger === 'schedule' && (
        <>
          <TextField
            label="Schedule"
            code
            hint="Minute, hour, day, month and weekday: 0 6 * * 1 is Mondays at 6:00."
            value={asText(timing.expression)}
            onChange={(expression) => onChange({ ...config, schedule: { ...timing, expression } })}
          />
          <SelectField
            label="Time zone"
            none="UTC"
            choices={Intl.supportedValuesOf('timeZone').map((value) => ({ value, label: value }))}
            value={asText(timing.timezone)}
            onChange={(zone) =>
              onChange({ ...config, schedule: withMember(timing, 'timezone', zone || undefined) })
            }
          />
        </>
      )}
      {memberOf(TRIGGERS, trigger)?.settings.map((setting) => (
        <SettingInput
          key={setting.key}
          {...{ setting, config, models }}
          onChange={(value) => onChange(withMember(config, setting.key, value))}
        />
      ))}
      <ExpressionField
        label="And only if"
        value={asText(isObject(condition) ? condition.source : condition)}
        onChange={(source) => onChange(withMember(config, 'condition', source || undefined))}
      />
    </>
  );
}
