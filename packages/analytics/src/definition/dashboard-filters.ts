import { inDottedName, withValues, type Reference, type Registry } from '@objectsmith/registry';
import { own, type DashboardDefinition, type Json, type JsonPath } from '@objectsmith/spec';
import type { Dataset } from './members.js';

/** A dashboard's filter, or its date range, as it holds for one widget. */
export interface Binding {
  widget: string;
  dataset: Dataset;
  /** The field that it tests there, and where that is written. */
  field: string;
  path: JsonPath;
  /** The places that name that field, or hold one of its values. */
  references: Reference[];
}

interface Filter {
  name: string;
  field: string;
  path: JsonPath;
  values: [value: Json | undefined, path: JsonPath][];
  /** Where widgets' bindings go by its field, for want of a name. */
  keys: JsonPath[];
  /** The ids of the widgets that it holds for without a binding. With none, it holds for all. */
  targets: Json[];
}

/** For each filter of a dashboard, the widgets that it holds for. */
export function bindingsOf(dashboard: DashboardDefinition, registry: Registry): Binding[][] {
  return filtersOf(dashboard).map((filter) => {
    const seen = new Set<string>();
    return (dashboard.widgets ?? []).flatMap(
      ({ id, dataset: name = '', filterBindings }, at): Binding[] => {
        const [dataset, bound] = [
          registry.definition('dataset', name),
          own(filterBindings, filter.name),
        ];
        const isTarget = filter.targets.length === 0 || filter.targets.includes(id);
        if (!dataset || bound === false || (bound === undefined && !isTarget)) return [];
        const field = bound ?? filter.field;
        const path =
          bound === undefined ? filter.path : ['widgets', at, 'filterBindings', filter.name];
        const fields = inDottedName(dataset.object, field, path, {
          isInferred: bound === undefined,
        });
        const binding = { widget: id, dataset, field, path, references: fields };
        // Widgets over one dataset name the same things.
        const tested = `${name} ${field} ${String(bound === undefined)}`;
        if (seen.has(tested)) return [binding];
        seen.add(tested);
        const keys = (bound === undefined ? filter.keys : []).flatMap((key) =>
          inDottedName(dataset.object, field, key, { isInferred: true, inKey: true }),
        );
        const values = filter.values.flatMap(([value, place]) =>
          withValues(fields, value, place).slice(fields.length),
        );
        return [{ ...binding, references: [...fields, ...keys, ...values] }];
      },
    );
  });
}

function filtersOf({ dateRange, globalFilters = [], widgets = [] }: DashboardDefinition): Filter[] {
  const filters = globalFilters.map((filter, at): Filter => {
    const { name, field, options = [], defaultValue, targetWidgets } = filter;
    const path = ['globalFilters', at];
    const values = options.map((option, place): Filter['values'][number] =>
      typeof option === 'string'
        ? [option, [...path, 'options', place]]
        : [option.value, [...path, 'options', place, 'value']],
    );
    const keys = widgets.flatMap(({ filterBindings }, place) =>
      name === undefined && own(filterBindings, field) !== undefined
        ? [['widgets', place, 'filterBindings', field]]
        : [],
    );
    values.push([defaultValue, [...path, 'defaultValue']]);
    const targets = Array.isArray(targetWidgets) ? targetWidgets : [];
    return { name: name ?? field, field, path: [...path, 'field'], values, keys, targets };
  });
  if (!dateRange) return filters;
  const { field = 'created_at' } = dateRange;
  return [
    { name: 'dateRange', field, path: ['dateRange', 'field'], values: [], keys: [], targets: [] },
    ...filters,
  ];
}
