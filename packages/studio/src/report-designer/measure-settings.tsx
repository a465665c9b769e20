import type { Measure } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { Model } from '../fields/model.js';
import { formatOf } from '../reports/figures/figure-format.js';
import { currencyCodes } from '../text/money.js';
import { labelOf } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { calculationOf, calculationsOf } from './calculations.js';
import { byName } from './choices.js';
import { FilterEditor } from './filter-editor.js';

const FORMATS = ['0,0', '0,0.0', '0,0.00', '0%', '0.0%'].map((format) => ({
  value: format,
  label: formatOf({ format }, false).full(format.includes('%') ? 0.1234 : 1234.56),
}));
const CURRENCIES = currencyCodes().map((value) => ({ value, label: value }));

interface Props {
  model: Model;
  measure: Measure;
  others: readonly Measure[];
  onChange: (measure: Measure) => void;
}

export function MeasureSettings({ model, measure, others, onChange }: Props): ReactNode {
  const { derived, format = '', currency = '' } = measure;
  const set = (changes: Partial<Measure>): void => onChange({ ...measure, ...changes });
  const operands = others.map(({ name }) => name);
  const calculations = calculationsOf(model, [...new Set([...(derived?.of ?? []), ...operands])]);
  function calculate(choice: string): void {
    const settings = calculations.find(({ value }) => value === choice)?.settings;
    if (!settings) return;
    const { aggregate, field, derived: from } = settings;
    set({ aggregate, field, derived: from, filter: from ? undefined : measure.filter });
  }
  return (
    <>
      <TextField
        label={t('Label of the measure')}
        value={measure.label ?? ''}
        onChange={(label) => set({ label: label || undefined })}
      />
      <SelectField
        label={t('Calculation')}
        choices={calculations}
        value={calculationOf(measure)}
        onChange={calculate}
      />
      {derived?.of.map((name, at) => (
        <SelectField
          key={at}
          label={t('Measure {number}', { number: at + 1 })}
          choices={byName(others)}
          value={name}
          onChange={(next) => set({ derived: { ...derived, of: derived.of.with(at, next) } })}
        />
      ))}
      <div className="fields tight">
        <SelectField
          label={t('Format')}
          none={t('Automatic')}
          choices={FORMATS}
          value={format}
          onChange={(next) => set({ format: next || undefined })}
        />
        <SelectField
          label={t('Currency')}
          none={t('Automatic')}
          choices={CURRENCIES}
          value={currency}
          onChange={(next) => set({ currency: next || undefined })}
        />
      </div>
      {!derived && (
        <FilterEditor
          subject={labelOf(measure)}
          model={model}
          filter={measure.filter}
          onChange={(filter) => set({ filter })}
        />
      )}
    </>
  );
}
