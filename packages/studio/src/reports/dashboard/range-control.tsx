import { useState, type ReactNode } from 'react';
import { toLocalInput } from '../../text/moments.js';
import { SelectField } from '../../ui/select-field.js';
import { TextField } from '../../ui/text-field.js';
import { t } from '../../words/t.js';
import { rangeIn } from '../questions/controls.js';
import { RANGE_CHOICES } from './range-labels.js';

const CUSTOM = 'custom';

interface Props {
  label: string;
  value: string;
  allowsCustom: boolean;
  onChange: (value: string) => void;
}

/** Chooses a range by its name, or by its first and its last day. */
export function RangeControl({ label, value, allowsCustom, onChange }: Props): ReactNode {
  const range = rangeIn(value);
  const isCustom = Array.isArray(range);
  function choose(name: string): void {
    const today = toLocalInput(new Date().toISOString()).slice(0, 10);
    onChange(name === CUSTOM ? `${today.slice(0, 8)}01..${today}` : name);
  }
  return (
    <>
      <SelectField
        label={label}
        none={t('All time')}
        choices={[
          ...RANGE_CHOICES,
          ...(allowsCustom || isCustom ? [{ value: CUSTOM, label: t('Between two days') }] : []),
        ]}
        value={isCustom ? CUSTOM : value}
        onChange={choose}
      />
      {isCustom && <Days value={value} onChange={onChange} />}
    </>
  );
}

/** What is typed counts once it is a range. Until then the last one holds, which the error says. */
function Days({ value, onChange }: Pick<Props, 'value' | 'onChange'>): ReactNode {
  const [edit, setEdit] = useState({ of: value, text: value });
  if (edit.of !== value) setEdit({ of: value, text: value });
  const [first = '', last = ''] = edit.text.split('..');
  function type(text: string): void {
    setEdit({ of: value, text });
    // A year is typed digit by digit.
    if (isSound(text)) onChange(text);
  }
  return (
    <>
      <TextField
        type="date"
        label={t('First day')}
        value={first}
        onChange={(day) => type(`${day}..${last}`)}
      />
      <TextField
        type="date"
        label={t('Last day')}
        error={isSound(edit.text) ? undefined : t('Not applied: give two days, the earlier first.')}
        value={last}
        onChange={(day) => type(`${first}..${day}`)}
      />
    </>
  );
}

function isSound(text: string): boolean {
  return rangeIn(text) !== undefined && !text.startsWith('0');
}
