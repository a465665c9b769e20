import type { Json, JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { asText, isObject, withMember } from '../text/json.js';
import { fromLocalInput, toLocalInput } from '../text/moments.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { DurationField } from './duration-field.js';
import { UNIT_MS } from './durations.js';

export const DAILY = '0 6 * * *';

const TYPES = [
  { value: 'cron', label: t('At set times') },
  { value: 'interval', label: t('At an interval') },
  { value: 'once', label: t('Once') },
];

interface Props {
  schedule: Json | undefined;
  /** For a trigger that needs no schedule: what having none means. */
  none?: string;
  onChange: (schedule: Json | undefined) => void;
}

/** When a scheduled flow runs. */
export function ScheduleFields({ schedule, none, onChange }: Props): ReactNode {
  const timing: JsonObject = isObject(schedule) ? schedule : { expression: schedule ?? '' };
  const type = schedule === undefined ? '' : asText(timing.type ?? 'cron');
  const set = (key: string, value: Json | undefined): void =>
    onChange(withMember(timing, key, value));
  const { expression, intervalMs, at } = timing;
  function choose(next: string): void {
    if (next === 'interval') onChange({ type: next, intervalMs: UNIT_MS.hours });
    else if (next === 'once') onChange({ type: next, at: '' });
    else onChange(next ? DAILY : undefined);
  }
  return (
    <>
      <SelectField
        label={t('How often')}
        none={none}
        choices={TYPES}
        value={type}
        onChange={choose}
      />
      {type === 'cron' && (
        <>
          <TextField
            label={t('Schedule')}
            code
            hint={t('Minute, hour, day, month and weekday: 0 6 * * 1 is Mondays at 6:00.')}
            value={asText(isObject(expression) ? expression.source : expression)}
            onChange={(pattern) => set('expression', pattern)}
          />
          <SelectField
            label={t('Time zone')}
            none="UTC"
            choices={Intl.supportedValuesOf('timeZone').map((value) => ({ value, label: value }))}
            value={asText(timing.timezone)}
            onChange={(zone) => set('timezone', zone || undefined)}
          />
        </>
      )}
      {type === 'interval' && (
        <DurationField
          label={t('Every')}
          initial={typeof intervalMs === 'number' ? intervalMs : undefined}
          onChange={(length) => set('intervalMs', length)}
        />
      )}
      {type === 'once' && (
        <TextField
          label={t('Date and time')}
          type="datetime-local"
          value={Number.isNaN(Date.parse(asText(at))) ? '' : toLocalInput(asText(at))}
          onChange={(text) => set('at', fromLocalInput(text) ?? '')}
        />
      )}
    </>
  );
}
