import type { Json, JsonObject } from '@objectsmith/spec';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { asText, isObject, withMember } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { t } from '../words/t.js';
import { SettingInput, type Models } from './setting-input.js';
import type { Input, Setting } from './setting.js';

interface Props {
  settings: readonly Setting[];
  config: JsonObject;
  models: Models;
  onChange: (config: JsonObject) => void;
}

/** The inputs for a step's config, or for an object within it. */
export function SettingsForm({ settings, config, models, onChange }: Props): ReactNode {
  return settings.map((setting, at) => {
    const { key, label, input, appliesTo, clears = [] } = setting;
    if (appliesTo?.(config) === false) return null;
    const value = config[key];
    const kept = clears.reduce((rest, each) => withMember(rest, each, undefined), config);
    const set = (next: Json | undefined): void => onChange(withMember(kept, key, next));
    if (typeof input === 'string' || (input.kind !== 'list' && input.kind !== 'group')) {
      return (
        <SettingInput
          key={at}
          name={key}
          hint={setting.hint}
          {...{ label, input, config, models }}
          onChange={set}
        />
      );
    }
    if (input.kind === 'list') {
      return <ListInput key={at} {...{ label, input, value, models }} onChange={set} />;
    }
    const isOn = isObject(value) && value.enabled !== false;
    return (
      <div key={at} className="stack" role="group" aria-label={label}>
        <Checkbox checked={isOn} onChange={(isSet) => set(isSet ? input.initial : undefined)}>
          {label}
        </Checkbox>
        {isOn && (
          <SettingsForm settings={input.settings} config={value} models={models} onChange={set} />
        )}
      </div>
    );
  });
}

function ListInput({
  label,
  input: { settings, initial, addLabel, fromText },
  value,
  models,
  onChange,
}: {
  label: string;
  input: Extract<Input, { kind: 'list' }>;
  value: Json | undefined;
  models: Models;
  onChange: (members: JsonObject[]) => void;
}): ReactNode {
  // Some inputs keep what was typed, so they begin anew when their members change places.
  const [moves, setMoves] = useState(0);
  const members = (Array.isArray(value) ? value : []).map((member) =>
    isObject(member) ? member : (fromText?.(asText(member)) ?? {}),
  );
  const nameOf = (member: JsonObject, at: number): string =>
    asText(member.label ?? member.name) || t('{label}, number {number}', { label, number: at + 1 });
  return (
    <Section title={label}>
      <OrderedList
        {...{ label, members, nameOf }}
        onChange={(next) => {
          setMoves(moves + 1);
          onChange(next);
        }}
      >
        {(config, _, at) => (
          <div key={moves} className="stack tight" role="group" aria-label={nameOf(config, at)}>
            <SettingsForm
              {...{ settings, config, models }}
              onChange={(next) => onChange(members.with(at, next))}
            />
          </div>
        )}
      </OrderedList>
      <div>
        <Button icon={Plus} onClick={() => onChange([...members, initial(members)])}>
          {addLabel}
        </Button>
      </div>
    </Section>
  );
}
