import type { DatasetDefinition, Json, Widget } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { titleOfWidget } from '../reports/dashboard/dashboard-view.js';
import { sizeOf } from '../reports/dashboard/place-widgets.js';
import type { Control } from '../reports/questions/controls.js';
import { useWorkspace } from '../session/workspace.js';
import { asText, withMember } from '../text/json.js';
import { SelectField } from '../ui/select-field.js';
import type { Choice } from '../ui/select.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { byName, CHARTS, DIRECTIONS, listed, PERIODS } from './choices.js';
import { FilterEditor } from './filter-editor.js';
import { MemberList } from './member-list.js';
import { WidgetBindings } from './widget-bindings.js';

export const WIDGET_TYPES: Choice[] = [
  { value: 'metric', label: t('Metric') },
  ...CHARTS,
  ...listed({ table: t('Table'), pivot: t('Matrix') }),
];

const COMPARISONS = listed({
  previousPeriod: t('The period before'),
  previousYear: t('A year earlier'),
});

const numbers = (values: number[]): Choice[] =>
  values.map((value) => ({ value: String(value), label: String(value) }));

/** What a widget holds when it starts on a dataset. Nothing that it named in another one is left. */
export function widgetOn(widget: Widget, dataset: DatasetDefinition | undefined): Widget {
  const first = (members: readonly { name: string }[] = []): string[] =>
    members.slice(0, 1).map(({ name }) => name);
  const { filter, filterBindings, options, compareTo, ...rest } = widget;
  return {
    ...rest,
    dataset: dataset?.name,
    dimensions: (widget.type ?? 'metric') === 'metric' ? undefined : first(dataset?.dimensions),
    values: first(dataset?.measures),
    options: options && withMember(options, 'sortBy', undefined),
  };
}

interface Props {
  widget: Widget;
  datasets: readonly DatasetDefinition[];
  controls: readonly Control[];
  columns: number;
  onChange: (widget: Widget) => void;
}

export function WidgetSettings({
  widget,
  datasets,
  controls,
  columns,
  onChange,
}: Props): ReactNode {
  const { type = 'metric', dimensions = [], values = [], options, compareTo } = widget;
  const dataset = datasets.find(({ name }) => name === widget.dataset);
  const model = useWorkspace().readable(dataset?.object ?? '');
  const set = (changes: Partial<Widget>): void => onChange({ ...widget, ...changes });
  const setOption = (key: string, value: Json | undefined): void =>
    set({ options: withMember(options, key, value) });
  const layout = widget.layout ?? { x: 0, y: 0, ...sizeOf(widget, columns) };
  const [sortBy, limit] = [asText(options?.sortBy), asText(options?.limit)];
  const used = byName([...(dataset?.dimensions ?? []), ...(dataset?.measures ?? [])]).filter(
    ({ value }) => dimensions.includes(value) || values.includes(value),
  );
  const hasDates = dataset?.dimensions?.some(
    ({ name, dateGranularity }) => dateGranularity && dimensions.includes(name),
  );
  return (
    <>
      <TextField
        label={t('Title')}
        value={widget.title ?? ''}
        onChange={(title) => set({ title: title || undefined })}
      />
      <div className="fields tight">
        <SelectField
          label={t('Type')}
          choices={WIDGET_TYPES}
          value={type}
          onChange={(next) => set({ type: next })}
        />
        <SelectField
          label={t('Dataset')}
          none={widget.dataset === undefined ? '' : undefined}
          choices={byName(datasets)}
          value={widget.dataset ?? ''}
          onChange={(next) =>
            onChange(
              widgetOn(
                widget,
                datasets.find(({ name }) => name === next),
              ),
            )
          }
        />
      </div>
      <MemberList
        title={t('Measures')}
        addLabel={t('Add a measure')}
        choices={byName(dataset?.measures)}
        value={values}
        onChange={(next) => set({ values: next })}
      />
      {type !== 'metric' && (
        <>
          <MemberList
            title={t('Dimensions')}
            addLabel={t('Group by')}
            choices={byName(dataset?.dimensions)}
            value={dimensions}
            onChange={(next) => set({ dimensions: next })}
          />
          {hasDates && (
            <SelectField
              label={t('Periods')}
              none={t('As in the dataset')}
              choices={PERIODS}
              value={asText(options?.dateGranularity)}
              onChange={(next) => setOption('dateGranularity', next || undefined)}
            />
          )}
          <div className="fields tight">
            <SelectField
              label={t('Sort by')}
              none={t('Automatic')}
              choices={used}
              value={sortBy}
              onChange={(next) => setOption('sortBy', next || undefined)}
            />
            <SelectField
              label={t('Direction')}
              disabled={!sortBy}
              choices={DIRECTIONS}
              value={options?.sortOrder === 'desc' ? 'desc' : 'asc'}
              onChange={(next) => setOption('sortOrder', next)}
            />
            <SelectField
              label={t('Groups to show')}
              none={t('filter::All')}
              choices={numbers([3, 5, 10, 20, 50])}
              value={limit}
              onChange={(next) => setOption('limit', Number(next) || undefined)}
            />
          </div>
        </>
      )}
      <SelectField
        label={t('Compare with')}
        none={t('Nothing')}
        hint={compareTo && t('It shows while a date range applies.')}
        choices={COMPARISONS}
        value={(typeof compareTo === 'object' ? compareTo.kind : compareTo) ?? ''}
        onChange={(kind) =>
          set({
            compareTo: kind ? { ...(typeof compareTo === 'object' && compareTo), kind } : undefined,
          })
        }
      />
      {model && (
        <>
          <FilterEditor
            key={widget.dataset}
            subject={titleOfWidget(widget)}
            model={model}
            filter={widget.filter}
            onChange={(filter) => set({ filter })}
          />
          <WidgetBindings
            {...{ widget, model, controls }}
            onChange={(filterBindings) => set({ filterBindings })}
          />
        </>
      )}
      <div className="fields tight">
        <SelectField
          label={t('Width')}
          hint={t('Of {columns} columns', { columns })}
          choices={numbers(Array.from({ length: columns }, (_, at) => at + 1))}
          value={String(layout.w)}
          onChange={(next) => set({ layout: { ...layout, w: Number(next) } })}
        />
        <SelectField
          label={t('Height')}
          choices={numbers([2, 3, 4, 5, 6, 8])}
          value={String(layout.h)}
          onChange={(next) => set({ layout: { ...layout, h: Number(next) } })}
        />
      </div>
    </>
  );
}
