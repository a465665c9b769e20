import {
  DATE_RANGES,
  FIELD_TYPES,
  fieldTraits,
  type DashboardDefinition,
  type GlobalFilter,
  type Widget,
} from '@objectsmith/spec';
import { asText, memberOf } from '../../text/json.js';
import { isDay } from '../../text/moments.js';

/** The name of a dashboard's date range, in `filterBindings` and in the address. */
export const DATE_RANGE = 'dateRange';

/** A dashboard's date range or one of its filters, with what is chosen in it. */
export interface Control {
  /** What `filterBindings` calls it. */
  name: string;
  /** Its key in the address. */
  key: string;
  filter: GlobalFilter;
  isRange: boolean;
  /** What it holds where the address says nothing. */
  initial: string;
  /** The empty text narrows nothing. A range is a name in `DATE_RANGES`, or `first..last`. */
  value: string;
}

export function controlsOf(dashboard: DashboardDefinition, search: URLSearchParams): Control[] {
  const { dateRange, globalFilters = [] } = dashboard;
  const range: GlobalFilter | undefined = dateRange && {
    name: DATE_RANGE,
    field: dateRange.field ?? 'created_at',
    defaultValue: dateRange.defaultRange,
  };
  return [...(range ? [range] : []), ...globalFilters].map((filter) => {
    const { name = filter.field, defaultValue } = filter;
    const [key, isRange] = [
      filter === range ? DATE_RANGE : `f.${name}`,
      filter === range || takesRange(filter),
    ];
    const usable = (text: string): string => (!isRange || rangeIn(text) ? text : '');
    const initial = usable(typeof defaultValue === 'object' ? '' : asText(defaultValue));
    return { name, key, filter, isRange, initial, value: usable(search.get(key) ?? initial) };
  });
}

/** Whether a filter's `type` is that of a field which holds dates. */
export function takesRange(filter: GlobalFilter): boolean {
  return FIELD_TYPES.some(
    (type) => type === filter.type && fieldTraits({ type }).calendar !== null,
  );
}

/** A control's range, as a query takes it. Anyone may have typed the address, so it may be none. */
export function rangeIn(value: string): string | [string, string] | undefined {
  if (Object.hasOwn(DATE_RANGES, value)) return value;
  const [first = '', last = ''] = value.split('..');
  const isReal = (day: string): boolean =>
    isDay(day) && (new Date(day).toJSON() as string | null)?.startsWith(day) === true;
  return isReal(first) && isReal(last) && first <= last ? [first, last] : undefined;
}

/** The field that a control tests in a widget, unless the widget is left out of it. */
export function boundField({ name, filter }: Control, widget: Widget): string | undefined {
  const binding = memberOf(widget.filterBindings, name);
  if (binding !== undefined) return binding === false ? undefined : binding;
  const targets = Array.isArray(filter.targetWidgets) ? filter.targetWidgets : [];
  return targets.length === 0 || targets.includes(widget.id) ? filter.field : undefined;
}
