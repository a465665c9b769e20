import type { DashboardDefinition, Widget } from '@objectsmith/spec';
import { columnsOf, flowWidgets, inReadingOrder } from '../reports/dashboard/place-widgets.js';
import { controlsOf } from '../reports/questions/controls.js';

/**
 * A dashboard with other widgets, given in reading order. When one is added, removed, moved or resized,
 * they are laid out anew. Any other edit leaves each where its author put it.
 */
export function withWidgets(dashboard: DashboardDefinition, next: Widget[]): DashboardDefinition {
  const { widgets = [] } = dashboard;
  const outline = (list: Widget[]): string =>
    JSON.stringify(list.map(({ id, layout }) => [id, layout]));
  const before = inReadingOrder(widgets);
  return {
    ...dashboard,
    widgets:
      outline(before) === outline(next)
        ? widgets.map((widget) => next[before.indexOf(widget)] ?? widget)
        : flowWidgets(next, columnsOf(dashboard.columns)),
  };
}

/** A dashboard with another date range or other filters. No widget stays bound to one that has gone. */
export function withControls(
  dashboard: DashboardDefinition,
  changes: Pick<DashboardDefinition, 'dateRange' | 'globalFilters'>,
): DashboardDefinition {
  const next = { ...dashboard, ...changes };
  const namesIn = (each: DashboardDefinition): string[] =>
    controlsOf(each, new URLSearchParams()).map(({ name }) => name);
  const gone = namesIn(dashboard).filter((name) => !namesIn(next).includes(name));
  const unbound = (widget: Widget): Widget => {
    const kept = Object.entries(widget.filterBindings ?? {}).filter(
      ([name]) => !gone.includes(name),
    );
    return { ...widget, filterBindings: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  };
  return gone.length > 0 ? { ...next, widgets: next.widgets?.map(unbound) } : next;
}
