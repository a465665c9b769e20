import { definitionOf, type ItemRow } from '@objectsmith/registry';
import {
  isJsonObject,
  type DashboardDefinition,
  type Json,
  type JsonPath,
  type ReportBlock,
  type ReportDefinition,
  type Widget,
} from '@objectsmith/spec';
import type { MemberKind } from './members.js';

/** A place that names a dimension or a measure. */
export interface Mention {
  name: string;
  kind: MemberKind;
  path: JsonPath;
  /** It may name something else, so it follows a rename and is not checked. */
  isLoose: boolean;
}

/** What one table of a report, or one widget, asks of a dataset. */
export interface Use {
  dataset: string | undefined;
  path: JsonPath;
  mentions: Mention[];
  filters: { filter: Json | undefined; path: JsonPath }[];
}

/** Those of a report or a dashboard. Any other item has none. */
export function usesOf(row: ItemRow): Use[] {
  const [report, dashboard] = [definitionOf(row, 'report'), definitionOf(row, 'dashboard')];
  return report ? usesOfReport(report) : dashboard ? usesOfDashboard(dashboard) : [];
}

export function usesOfReport(report: ReportDefinition): Use[] {
  const own = useOfBlock(report, report.dataset, []);
  const blocks = (report.blocks ?? []).map((block, at) =>
    useOfBlock(block, block.dataset ?? report.dataset, ['blocks', at]),
  );
  // A joined report's filter holds for each of its blocks.
  for (const block of blocks) block.filters.push(...own.filters);
  return blocks.length > 0 && report.dataset === undefined ? blocks : [own, ...blocks];
}

export function usesOfDashboard({ widgets = [] }: DashboardDefinition): Use[] {
  return widgets.map((widget, at) => useOfWidget(widget, ['widgets', at]));
}

function useOfBlock(
  block: Omit<ReportBlock, 'type'>,
  dataset: string | undefined,
  path: JsonPath,
): Use {
  const { order = [], chart } = block;
  return {
    dataset,
    path,
    mentions: [
      ...listed(block.rows, 'dimension', [...path, 'rows']),
      ...listed(block.columns, 'dimension', [...path, 'columns']),
      ...listed(block.values, 'measure', [...path, 'values']),
      ...order.map(({ by }, at): Mention => ({
        name: by,
        kind: 'dimension or measure',
        path: [...path, 'order', at, 'by'],
        isLoose: false,
      })),
      ...loose(chart?.xAxis, [...path, 'chart', 'xAxis']),
      ...loose(chart?.yAxis, [...path, 'chart', 'yAxis']),
    ],
    filters: [{ filter: block.runtimeFilter, path: [...path, 'runtimeFilter'] }],
  };
}

function useOfWidget(widget: Widget, path: JsonPath): Use {
  const { chartConfig = {}, options = {}, compareTo } = widget;
  const compared = typeof compareTo === 'object' ? compareTo.dimension : undefined;
  return {
    dataset: widget.dataset,
    path,
    mentions: [
      ...listed(widget.dimensions, 'dimension', [...path, 'dimensions']),
      ...listed(widget.values, 'measure', [...path, 'values']),
      ...['xAxis', 'yAxis', 'series'].flatMap((key) =>
        loose(chartConfig[key], [...path, 'chartConfig', key]),
      ),
      ...loose(options.sortBy, [...path, 'options', 'sortBy']),
      ...loose(compared, [...path, 'compareTo', 'dimension']),
    ],
    filters: [{ filter: widget.filter, path: [...path, 'filter'] }],
  };
}

function listed(names: readonly string[] | undefined, kind: MemberKind, path: JsonPath): Mention[] {
  return (names ?? []).map((name, at) => ({ name, kind, path: [...path, at], isLoose: false }));
}

/** An axis or a series is a name, an object with one in `field` or `name`, or a list of those. */
function loose(value: Json | undefined, path: JsonPath): Mention[] {
  if (typeof value === 'string') {
    return [{ name: value, kind: 'dimension or measure', path, isLoose: true }];
  }
  if (Array.isArray(value)) return value.flatMap((each, at) => loose(each, [...path, at]));
  return isJsonObject(value)
    ? ['field', 'name'].flatMap((key) => loose(value[key], [...path, key]))
    : [];
}
