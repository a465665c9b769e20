import { AnswerBudget, present, utcDay } from '@objectsmith/core';
import {
  COMPARE_SUFFIX,
  LIMITS,
  type DatasetAnswer,
  type DatasetField,
  type DatasetSelection,
} from '@objectsmith/spec';
import type { Dataset } from '../definition/members.js';
import { dimensionField, measureField } from './answer-fields.js';
import { boundsOn } from './bounds.js';
import { filterOf } from './conditions.js';
import { invalidQuery } from './invalid-query.js';
import { firstLines, written, type Line } from './lines.js';
import { planQuery, type QueryPlan, type Setting } from './plan-query.js';
import { readLines } from './read-lines.js';

/** The figures of a dataset, over the records that a caller may read. They are whole, or the query is refused. */
export async function queryDataset(
  dataset: Dataset,
  selection: DatasetSelection,
  setting: Setting,
): Promise<DatasetAnswer> {
  const plan = await planQuery(dataset, selection, setting);
  const { axes, columns, scope, current, earlier, clock } = plan;
  const all = await readLines(plan);

  const tables: NonNullable<DatasetAnswer['totals']> = [];
  let rowsLeft: number = LIMITS.datasetRows;
  for (const [at, by] of plan.tables.entries()) {
    const lines = present(all[at], 'a table');
    const { offset = 0, limit = lines.length } = at === 0 ? selection : {};
    const size = Math.max(0, Math.min(limit, lines.length - offset));
    if (size > rowsLeft) throw tooManyRows();
    rowsLeft -= size;
    const layout = { axes: by.map((place) => present(axes[place], 'a dimension')), columns };
    const first = size > 0 ? await firstLines(lines, layout, selection.order, offset + size) : [];
    const dimensions = layout.axes.map(({ dimension }) => dimension.name);
    tables.push({ dimensions, ...written(first.slice(offset), layout) });
  }

  const { rows, keys, filters } = present(tables[0], 'the rows');
  const before = earlier?.comparison.earlier;
  const answer = {
    rows,
    fields: fieldsOf(plan, all),
    totals: selection.totals && tables.slice(1),
    keys,
    filters,
    total: all[0]?.length ?? 0,
    object: dataset.object,
    where: filterOf([...scope, ...current]),
    timezone: clock.timeZone,
    comparedWith:
      before && before.from <= before.to
        ? { from: utcDay(before.from), to: utcDay(before.to) }
        : undefined,
  };
  new AnswerBudget().spend(answer);
  return answer;
}

function fieldsOf(plan: QueryPlan, all: Line[][]): DatasetField[] {
  const { axes, measuring, grouper, scope, current, earlier, clock } = plan;
  const [[rows = []], lines] = [all, all.flat()];
  const dimensions = axes.map((axis, at) =>
    dimensionField(
      axis,
      axis.period ? rows.map(({ values }) => values[at] ?? null) : [],
      boundsOn(axis.field, [...scope, ...current], clock).span,
    ),
  );
  const [empty, width] = [measuring.amounts(), earlier ? 2 : 1];
  const measures = measuring.selected.flatMap((measure, at): DatasetField[] => {
    const amounts = lines.flatMap((line) => line.amounts.slice(at * width, (at + 1) * width));
    const field = {
      ...measureField(measure, amounts, measuring.declaredCurrency(measure.name), grouper),
      empty: empty[at]?.value ?? null,
      filter: measuring.recordsOf(measure),
    };
    const compared = { ...field, name: field.name + COMPARE_SUFFIX, role: 'compare' } as const;
    return [{ ...field, role: 'measure' }, ...(earlier ? [compared] : [])];
  });
  return [...dimensions, ...measures];
}

function tooManyRows(): Error {
  return invalidQuery(
    `An answer holds at most ${LIMITS.datasetRows} rows, with its totals. Give a "limit", filter the records, or group them by less.`,
  );
}
