import type { DatasetSelection, Json } from '@objectsmith/spec';

const CHART_KINDS = ['bar', 'column', 'line', 'area', 'pie', 'donut', 'funnel'] as const;
export type ChartKind = (typeof CHART_KINDS)[number];

/** Which dimensions run down a table and which across. A chart has the first on its axis, and a series for each of the second. */
export interface Shape {
  rows: string[];
  columns: string[];
  hasSubtotals: boolean;
}

/** What a widget, or one table or chart of a report, asks of its dataset, and how the answer is shown. */
export interface Question {
  dataset: string | undefined;
  kind: ChartKind | 'metric' | 'table';
  shape: Shape;
  selection: DatasetSelection;
}

/** How a type is drawn. One that Studio does not know, or that cannot hold so many dimensions, is a table. */
export function kindOfType(type: string, dimensions: number): Question['kind'] {
  if (type === 'metric' || (dimensions === 0 && type !== 'table')) return 'metric';
  const kind = type === 'horizontal-bar' ? 'bar' : CHART_KINDS.find((each) => each === type);
  return kind && dimensions <= 2 ? kind : 'table';
}

/** The last of several dimensions runs across. */
export function crossed(dimensions: readonly string[]): Shape {
  const down = Math.max(dimensions.length - 1, 1);
  return { rows: dimensions.slice(0, down), columns: dimensions.slice(down), hasSubtotals: false };
}

interface Parts {
  measures: readonly string[];
  filters: readonly (Json | undefined)[];
  order: readonly { by: string; direction?: 'asc' | 'desc' }[];
}

/** Totals are asked for and never added up here, which would be wrong for an average or a count of distinct values. */
export function selectionOf(shape: Shape, { measures, filters, order }: Parts): DatasetSelection {
  const dimensions = [...shape.rows, ...shape.columns];
  const given = filters.filter((filter) => filter !== undefined && filter !== null);
  const known = order.filter(({ by }) => dimensions.includes(by) || measures.includes(by));
  return {
    measures: [...measures],
    dimensions,
    ...(dimensions.length > 0 && { totals: { groupings: groupingsOf(shape) } }),
    ...(given.length > 0 && { runtimeFilter: { $and: given } }),
    ...(known.length > 0 && {
      order: Object.fromEntries(known.map(({ by, direction = 'asc' }) => [by, direction])),
    }),
  };
}

function groupingsOf({ rows, columns, hasSubtotals }: Shape): string[][] {
  if (rows.length > 0 && columns.length > 0) return [[], rows, columns];
  return hasSubtotals ? rows.map((_, depth) => rows.slice(0, depth)) : [[]];
}
