import type { ReactNode } from 'react';
import type { Model } from '../fields/model.js';
import { Checkbox } from '../ui/checkbox.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';

interface Props {
  models: readonly Model[];
  /** Absent for all objects. */
  value: string[] | undefined;
  onChange: (value: string[] | undefined) => void;
}

/** Narrows something from all objects to a few. */
export function SomeObjects({ models, value, onChange }: Props): ReactNode {
  return (
    <>
      <Checkbox
        checked={value !== undefined}
        onChange={(isSome) => onChange(isSome ? [] : undefined)}
      >
        {t('Only some objects')}
      </Checkbox>
      {value && (
        <fieldset className="card padded stack tight" aria-label={t('Objects')}>
          {models.map(({ name, label }) => (
            <Checkbox
              key={name}
              checked={value.includes(name)}
              onChange={(isIn) => onChange(toggled(value, name, isIn))}
            >
              {label}
            </Checkbox>
          ))}
        </fieldset>
      )}
    </>
  );
}
