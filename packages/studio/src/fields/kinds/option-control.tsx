import type { ReactNode } from 'react';
import { asText } from '../../text/json.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Select } from '../../ui/select.js';
import { toggled } from '../../ui/toggled.js';
import { t } from '../../words/t.js';
import type { ValueProps } from './kind-view.js';

/** The choice of one option, or of several. */
export function OptionControl({ field, value, onChange, ...control }: ValueProps): ReactNode {
  const choices = (field.options ?? []).map((option) => ({
    value: option.value,
    label: option.label ?? option.value,
  }));
  if (field.isList) {
    const chosen = Array.isArray(value) ? value : [];
    return (
      <div className="row loose options" role="group" {...control}>
        {choices.map((choice) => (
          <Checkbox
            key={choice.value}
            checked={chosen.includes(choice.value)}
            onChange={(isIn) => onChange(toggled(chosen, choice.value, isIn))}
          >
            {choice.label}
          </Checkbox>
        ))}
      </div>
    );
  }
  if (field.type === 'radio') {
    return (
      <div className="row loose options" role="radiogroup" {...control}>
        {[...choices, ...(field.required ? [] : [{ value: null, label: t('None') }])].map(
          (choice) => (
            <label key={choice.value ?? ''} className="checkbox">
              <input
                type="radio"
                name={control.id}
                checked={value === choice.value}
                onChange={() => onChange(choice.value)}
              />
              {choice.label}
            </label>
          ),
        )}
      </div>
    );
  }
  return (
    <Select
      choices={choices}
      none=""
      value={asText(value)}
      onChange={(next) => onChange(next || null)}
      {...control}
    />
  );
}
