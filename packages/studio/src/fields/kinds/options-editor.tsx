import { fieldTraits, formerNamesOf } from '@objectsmith/spec';
import { Plus, X } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { toName } from '../../text/words.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Field } from '../../ui/field.js';
import { SelectField } from '../../ui/select-field.js';
import { t } from '../../words/t.js';
import { originsOf, takingOver, withValue } from './edit-options.js';
import type { SettingsProps } from './kind-view.js';

/** The options of a choice. A new option's value follows its label; a stored one's changes only by hand, and its records follow. */
export function OptionsEditor({ field, published, set }: SettingsProps): ReactNode {
  const options = field.options?.length ? field.options : [{ value: '' }];
  const [stored] = useState(() => new Set(field.options?.map(({ value }) => value)));
  const earlier = published?.options ?? [];
  const [origins, setOrigins] = useState(() => originsOf(options, earlier));
  const [isAdding, setAdding] = useState(false);
  const valueFor = (label = ''): string => toName(label) || label;
  return (
    <Field label={t('Options')} wide>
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
                    aria-label={t('Label of option {number}', { number: at + 1 })}
                    placeholder={t('Label')}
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
                    aria-label={t('Value of option {number}', { number: at + 1 })}
                    placeholder={t('value')}
                    className="mono"
                    required
                    value={option.value}
                    onChange={({ target: { value } }) =>
                      change(withValue(option, origins[at], value))
                    }
                  />
                  <Checkbox
                    checked={option.default === true}
                    onChange={(isDefault) =>
                      change({ ...option, default: isDefault || undefined }, cleared)
                    }
                  >
                    {t('Default')}
                  </Checkbox>
                  <Button
                    variant="quiet"
                    icon={X}
                    aria-label={t('Remove option {number}', { number: at + 1 })}
                    disabled={options.length === 1}
                    onClick={() => {
                      setOrigins(origins.toSpliced(at, 1));
                      set({ options: options.toSpliced(at, 1) });
                    }}
                  />
                </Fragment>
              );
            })}
          </div>
          {earlier
            .filter(({ value }) => !origins.includes(value))
            .map(({ value: gone, label = gone }) => (
              <SelectField
                key={gone}
                label={t('Records with {label} get', { label })}
                none={t('No other option')}
                choices={options.map((each, at) => ({
                  value: String(at),
                  label: each.label ?? each.value,
                }))}
                value={String(
                  options.findIndex((each) => formerNamesOf(each).includes(gone)),
                ).replace('-1', '')}
                onChange={(heir) =>
                  set({
                    options: options.map((each, at) => takingOver(each, gone, String(at) === heir)),
                  })
                }
              />
            ))}
          {options.some(({ value }, at) => value !== (origins[at] ?? value)) && (
            <p className="muted">
              {t('Records, filters and rules follow a value that you change.')}
            </p>
          )}
          <div>
            <Button
              variant="quiet"
              icon={Plus}
              onClick={() => {
                setAdding(true);
                set({ options: [...options, { value: '' }] });
              }}
            >
              {t('Add option')}
            </Button>
          </div>
        </div>
      )}
    </Field>
  );
}
