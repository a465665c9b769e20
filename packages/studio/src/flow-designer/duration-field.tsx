import { useState, type ReactNode } from 'react';
import { Field } from '../ui/field.js';
import { NumberInput } from '../ui/number-input.js';
import { Select, type Choice } from '../ui/select.js';
import { t } from '../words/t.js';
import { UNIT_MS, unitOf, type Unit } from './durations.js';

const UNITS: Choice<Unit>[] = [
  { value: 'seconds', label: t('seconds') },
  { value: 'minutes', label: t('minutes') },
  { value: 'hours', label: t('hours') },
  { value: 'days', label: t('days') },
];

interface Props {
  label: string;
  hint?: string | undefined;
  /** Both are in milliseconds. */
  initial: number | undefined;
  onChange: (milliseconds: number | undefined) => void;
}

/** A length of time, as a number and a unit. */
export function DurationField({ label, hint, initial, onChange }: Props): ReactNode {
  const [{ count, unit }, setShown] = useState(() => {
    const first = initial ? unitOf(initial) : 'minutes';
    return { unit: first, count: initial && initial / UNIT_MS[first] };
  });
  function set(next: { count: number | undefined; unit: Unit }): void {
    setShown(next);
    onChange(next.count && Math.round(next.count * UNIT_MS[next.unit]));
  }
  return (
    <Field {...{ label, hint }}>
      {(control) => (
        <div className="row nowrap">
          <NumberInput
            {...control}
            min={0}
            initial={count}
            onChange={(typed) => set({ count: typed, unit })}
          />
          <Select
            aria-label={t('Unit of {label}', { label })}
            choices={UNITS}
            value={unit}
            onChange={(chosen) => set({ count, unit: chosen })}
          />
        </div>
      )}
    </Field>
  );
}
