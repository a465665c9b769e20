import { fieldTraits } from '@objectsmith/spec';
import { Plus, X } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { toName } from '../../text/words.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Field } from '../../ui/field.js';
import type { SettingsProps } from './kind-view.js';

/** The options of a choice. A new option's value follows its label; a stored one's never does, since records hold it. */
export function OptionsEditor({ field, set }: SettingsProps): ReactNode {
  const options = field.options?.length ? field.options : [{ value: '' }];
  const [stored] = useState(() => new Set(field.options?.map(({ value }) => value)));
  const [isAdding, setAdding] = useState(false);
  const valueFor = (label = ''): string => toName(label) || label;
  return (
    <Field label="Options" wide>
      {(control) => (
        <div className="stack tight" role="group" {...control}>
          <div className="option-rows">
            {options.map((option, at) => {
              const change = (next: typeof option, others = options): void =>
                set({ options: others.with(at, next) });
              const follows = !stored.has(option.value) && option.value === valueFor(option.label);
              const cleared =
                fieldTraits(field).count === 'many'
                  ? options
                  : options.map((each) => ({ ...each, default: undefined }));
              return (
                <Fragment key={at}>
                  <input
                    aria-label={`Label of option ${at + 1}`}
                    placeholder="Label"
                    autoFocus={isAdding}
                    value={option.label ?? ''}
                    onChange={({ target: { value: label } }) =>
                      change({
                        ...option,
                        label: label || undefined,
                        value: follows ? valueFor(label) : option.value,
                      })
                    }
                  />
                  <input
                    aria-label={`Value of option ${at + 1}`}
                    placeholder="value"
                    className="mono"
                    required
                    value={option.value}
                    onChange={({ target: { value } }) => change({ ...option, value })}
                  />
                  <Checkbox
                    checked={option.default === true}
                    onChange={(isDefault) =>
                      change({ ...option, default: isDefault || undefined }, cleared)
                    }
                  >
                    Default
                  </Checkbox>
                  <Button
                    variant="quiet"
                    icon={X}
                    aria-label={`Remove option ${at + 1}`}
                    disabled={options.length === 1}
                    onClick={() => set({ options: options.toSpliced(at, 1) })}
                  />
                </Fragment>
              );
            })}
          </div>
          <div>
            <Button
              variant="quiet"
              icon={Plus}
              onClick={() => {
                setAdding(true);
                set({ options: [...options, { value: '' }] });
              }}
            >
              Add option
            </Button>
          </div>
        </div>
      )}
    </Field>
  );
}
