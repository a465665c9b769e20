import type { ReactNode } from 'react';
import { choicesOf, offeredFields } from '../fields/paths.js';
import { ConditionFields, conditionOn, filterable } from '../records/list/condition-fields.js';
import { isComparable, parseOrder } from '../records/views.js';
import { DIRECTIONS } from '../report-designer/choices.js';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { Select } from '../ui/select.js';
import { t } from '../words/t.js';
import { labelIn, nameIn, type SettingsProps } from './settings-props.js';

/** A list view's layout, columns, filter and order. */
export function ListSettings({ model, config, set }: SettingsProps): ReactNode {
  const fields = offeredFields(model);
  const columns = Array.isArray(config.columns) ? config.columns : [];
  const [filter, sort] = [config.filter ?? [], parseOrder(config.sort)];
  const lanes = fields.filter(({ options, isList, behind }) => options && !isList && !behind);
  return (
    <>
      <SelectField
        label={t('Layout')}
        none={t('Grid')}
        hint={
          lanes.length === 0 ? t('A board takes a field with options, for its lanes.') : undefined
        }
        choices={lanes.map(({ name, label }) => ({
          value: name,
          label: t('Board, by {label}', { label }),
        }))}
        value={config.type === 'kanban' ? (config.kanban?.groupByField ?? '') : ''}
        onChange={(groupByField) =>
          set(
            groupByField
              ? { type: 'kanban', kanban: { ...config.kanban, groupByField } }
              : { type: 'grid', kanban: undefined },
          )
        }
      />
      <Section
        title={t('Columns')}
        description={columns.length === 0 && t('Without any, the first few fields are shown.')}
      >
        <OrderedList
          label={t('Columns')}
          members={columns}
          nameOf={(column) => labelIn(model, column)}
          onChange={(next) => set({ columns: next })}
        >
          {(column) => labelIn(model, column)}
        </OrderedList>
        <AddSelect
          label={t('Add a column')}
          choices={choicesOf(fields.filter(({ name }) => !columns.map(nameIn).includes(name)))}
          onAdd={(name) => set({ columns: [...columns, name] })}
        />
      </Section>
      <Section
        title={t('Filter')}
        description={filter.length > 1 && t('A record has to meet all of these.')}
      >
        <OrderedList
          isUnordered
          label={t('Conditions')}
          members={filter}
          nameOf={({ field }) => t('the condition on {field}', { field: labelIn(model, field) })}
          onChange={(next) => set({ filter: next })}
        >
          {(condition, change, at) => (
            // The inputs keep their own text, so they start afresh when the rows shift.
            <div key={`${at} of ${filter.length}`} className="fields tight">
              <ConditionFields model={model} condition={condition} onChange={change} />
            </div>
          )}
        </OrderedList>
        <AddSelect
          label={t('Add a condition')}
          choices={choicesOf(filterable(model))}
          onAdd={(name) =>
            set({
              filter: [
                ...filter,
                ...fields.filter((field) => field.name === name).map((field) => conditionOn(field)),
              ],
            })
          }
        />
      </Section>
      <Section title={t('Order')}>
        <OrderedList
          label={t('Order')}
          members={sort}
          nameOf={({ field }) => t('the order by {field}', { field: labelIn(model, field) })}
          onChange={(next) => set({ sort: next })}
        >
          {({ field, order = 'asc' }, change) => (
            <>
              <span className="grow">{labelIn(model, field)}</span>
              <Select
                aria-label={t('Direction of {field}', { field: labelIn(model, field) })}
                choices={DIRECTIONS}
                value={order}
                onChange={(next) => change({ field, order: next })}
              />
            </>
          )}
        </OrderedList>
        <AddSelect
          label={t('Sort by')}
          choices={choicesOf(
            fields.filter(
              (field) => isComparable(field) && !sort.some((key) => key.field === field.name),
            ),
          )}
          onAdd={(field) => set({ sort: [...sort, { field, order: 'asc' }] })}
        />
      </Section>
    </>
  );
}
