import { fieldTraits, type DashboardDefinition, type GlobalFilter } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { Field, Model } from '../fields/model.js';
import { choicesOf, offeredFields } from '../fields/paths.js';
import { RANGE_CHOICES } from '../reports/dashboard/range-labels.js';
import { DATE_RANGE, takesRange } from '../reports/questions/controls.js';
import { asText } from '../text/json.js';
import { labelOf, nameFor } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { withControls } from './edit-dashboard.js';
import { FoldingList } from './folding-list.js';

interface Props {
  dashboard: DashboardDefinition;
  /** The objects of its widgets. */
  models: readonly Model[];
  onChange: (dashboard: DashboardDefinition) => void;
}

const isDate = (field: Field): boolean => fieldTraits(field).calendar !== null;

/** A dashboard's date range and filters. */
export function ControlSettings({ dashboard, models, onChange }: Props): ReactNode {
  const { dateRange, globalFilters = [] } = dashboard;
  const all = models
    .flatMap(offeredFields)
    .filter((field) => fieldTraits(field).isComparable && !field.refusal);
  const fields = [...new Map(all.map((field) => [field.name, field])).values()];
  const rangeField = dateRange && (dateRange.field ?? 'created_at');
  const setRange = (next: typeof dateRange): void =>
    onChange(withControls(dashboard, { dateRange: next }));

  function filterOn(path: string): GlobalFilter {
    const field = fields.find(({ name }) => name === path);
    const taken = [DATE_RANGE, ...globalFilters.map(({ name, field: own }) => name ?? own)];
    const type = field && isDate(field) ? field.type : undefined;
    return { name: nameFor(path, 'filter', taken), label: field?.label, field: path, type };
  }
  return (
    <>
      <div className="fields tight">
        <SelectField
          label={t('Date range by')}
          none={t('No date range')}
          choices={choicesOf(fields.filter(isDate))}
          value={rangeField ?? ''}
          onChange={(field) => setRange(field ? { ...dateRange, field } : undefined)}
        />
        {dateRange && (
          <SelectField
            label={t('It starts on')}
            none={t('All time')}
            choices={RANGE_CHOICES}
            value={dateRange.defaultRange ?? ''}
            onChange={(name) => setRange({ ...dateRange, defaultRange: name || undefined })}
          />
        )}
      </div>
      <FoldingList
        title={t('Filters')}
        members={globalFilters}
        keyOf={({ name, field }) => name ?? field}
        nameOf={({ label, field, name = field }) => labelOf({ label, name })}
        adding={{ label: t('Add a filter'), choices: choicesOf(fields), make: filterOn }}
        onChange={(next) => onChange(withControls(dashboard, { globalFilters: next }))}
      >
        {(filter, change) => {
          const { options = [] } = fields.find(({ name }) => name === filter.field) ?? {};
          const choices = takesRange(filter)
            ? RANGE_CHOICES
            : options.map(({ value, label = value }) => ({ value, label }));
          return (
            <>
              <TextField
                label={t('Label of the filter')}
                value={filter.label ?? ''}
                onChange={(label) => change({ ...filter, label: label || undefined })}
              />
              {choices.length > 0 && (
                <SelectField
                  label={t('It starts on')}
                  none={t('filter::All')}
                  choices={choices}
                  value={asText(filter.defaultValue)}
                  onChange={(value) => change({ ...filter, defaultValue: value || undefined })}
                />
              )}
            </>
          );
        }}
      </FoldingList>
    </>
  );
}
