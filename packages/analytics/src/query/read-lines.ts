import { present } from '@objectsmith/core';
import type { DaySteps, FoundGroup } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import { filterOf } from './conditions.js';
import { linesOf, type Line } from './lines.js';
import type { QueryPlan } from './plan-query.js';

/** All the lines of each of a query's tables, in no order. A total is worked out from records, and never from rows. */
export async function readLines(plan: QueryPlan): Promise<Line[][]> {
  const { grouper, axes, measuring, tables, current, earlier } = plan;
  const steps = new Map<number, DaySteps>();
  for (const [at, { field, period }] of axes.entries()) {
    if (period && field === earlier?.field) steps.set(at, earlier.comparison.steps(period));
  }
  const found = await grouper.groups({
    keys: axes,
    figures: measuring.figures,
    groupings: [
      ...tables.map((by) => ({ by, where: filterOf(current) })),
      ...(earlier ? tables.map((by) => ({ by, where: filterOf(earlier.conditions), steps })) : []),
    ],
    most: Math.min(LIMITS.datasetGroups, Math.floor(LIMITS.datasetFigures / measuring.cost)),
  });
  const lines: Line[][] = [];
  for (const [at, by] of tables.entries()) {
    const hasRow = ({ values }: FoundGroup): boolean =>
      by.every((axis, place) => !steps.has(axis) || values[place] !== null);
    const before = found[tables.length + at]?.filter(hasRow);
    lines.push(await linesOf(measuring, present(found[at], 'a grouping'), before));
  }
  return lines;
}
