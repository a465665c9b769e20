import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { chunks, present, remember } from '@objectsmith/core';
import {
  FirstPlaces,
  naturalOrder,
  sortedPart,
  type FoundGroup,
  type OrderKey,
  type Plain,
} from '@objectsmith/engine';
import {
  COMPARE_SUFFIX,
  fieldTraits,
  isList,
  TEXT_FIELD,
  type DatasetAnswer,
  type DatasetSelection,
} from '@objectsmith/spec';
import { filterOn, keyOn, labelOn, type Axis } from './axes.js';
import type { Amount } from './derive.js';
import type { Measuring } from './measuring.js';

/** A row of a table, before it is written out. */
export interface Line extends Omit<FoundGroup, 'figures'> {
  /** In the order of the table's columns. */
  amounts: Amount[];
}

/** The columns of the rows, or of one grouping's totals. */
export interface Layout {
  axes: readonly Axis[];
  /** The names of the measures, each followed by that of its comparison if there is one. */
  columns: readonly string[];
}

const AT_ONCE = 1000;

/** The measures' names with those of their comparisons. */
export function columnsOf({ selected }: Measuring, isCompared: boolean): string[] {
  return selected.flatMap(({ name }) => (isCompared ? [name, name + COMPARE_SUFFIX] : [name]));
}

/** A line for each group of either period. */
export async function linesOf(
  measuring: Measuring,
  current: readonly FoundGroup[],
  earlier: readonly FoundGroup[] | undefined,
): Promise<Line[]> {
  const pairs = new Map<string, (FoundGroup | undefined)[]>();
  for (const [period, groups] of [current, earlier ?? []].entries()) {
    for (const group of groups) {
      remember(pairs, JSON.stringify(group.values), () => [])[period] = group;
    }
  }
  const lines: Line[] = [];
  const size = Math.ceil(AT_ONCE / measuring.cost);
  for (const some of chunks([...pairs.values()], size)) {
    for (const [now, then] of some) {
      const { values, names } = present(now ?? then, 'a group');
      const [own, before] = [
        measuring.amounts(now?.figures),
        earlier && measuring.amounts(then?.figures),
      ];
      const amounts = own.flatMap((amount, at) => [amount, ...(before?.slice(at, at + 1) ?? [])]);
      lines.push({ values, names, amounts });
    }
    if (some.length === size) await yieldToOthers();
  }
  return lines;
}

type Sorter = OrderKey & { of(line: Line): Plain | undefined };

/** Values that compare as they are, by number or by code point. */
const AS_THEY_ARE = { name: 'id', rules: TEXT_FIELD };

/** The first lines in the order that is asked for, and then in that of the dimensions. It is the same on every database. */
export async function firstLines(
  lines: readonly Line[],
  { axes, columns }: Layout,
  order: DatasetSelection['order'],
  most: number,
): Promise<Line[]> {
  function sortersOf(name: string, descending: boolean): Sorter[] {
    const column = columns.indexOf(name);
    if (column >= 0) {
      return [{ term: AS_THEY_ARE, descending, of: ({ amounts }) => amounts[column]?.value }];
    }
    return axes.flatMap(({ dimension, end: { field, rules } }, at): Sorter[] => {
      if (dimension.name !== name) return [];
      const isLookup = field.reference !== undefined;
      // Tags, whose options are only suggestions, sort as words.
      const isWords = isLookup || (isList(rules) && fieldTraits(rules).needs !== 'options');
      const shown: Sorter = {
        term: { name: '', rules: isWords ? TEXT_FIELD : rules },
        descending,
        of: (line) => (isLookup ? line.names : line.values)[at],
      };
      return [shown, { term: AS_THEY_ARE, descending, of: ({ values }) => values[at] }];
    });
  }
  const sorters = [
    ...Object.entries(order ?? {}).flatMap(([name, way]) => sortersOf(name, way === 'desc')),
    ...axes.flatMap(({ dimension }) => sortersOf(dimension.name, false)),
  ];
  const inOrder = naturalOrder(sorters);
  const placeOf = (line: Line): (string | number | null)[] =>
    sorters.map((sorter) => {
      const value = sorter.of(line) ?? null;
      if (typeof value === 'boolean') return Number(value);
      return sorter.term === AS_THEY_ARE ? value : sortedPart(value);
    });
  const first = new FirstPlaces<{ line: Line; place: ReturnType<typeof placeOf> }>(
    (a, b) => inOrder(a.place, b.place),
    most,
  );
  for (const some of chunks(lines, AT_ONCE)) {
    await first.add(some.map((line) => ({ line, place: placeOf(line) })));
    if (some.length === AT_ONCE) await yieldToOthers();
  }
  return first.kept.map(({ line }) => line);
}

export function written(
  lines: readonly Line[],
  { axes, columns }: Layout,
): Pick<DatasetAnswer, 'rows' | 'keys' | 'filters'> {
  const byAxis = (cell: (axis: Axis, at: number) => Plain): [string, Plain][] =>
    axes.map((axis, at) => [axis.dimension.name, cell(axis, at)]);
  return {
    rows: lines.map(({ values, names, amounts }) =>
      Object.fromEntries([
        ...byAxis((axis, at) => labelOn(axis, values[at] ?? null, names[at] ?? null)),
        ...columns.map((name, at): [string, Plain] => [name, amounts[at]?.value ?? null]),
      ]),
    ),
    keys: lines.map(({ values }) =>
      Object.fromEntries(byAxis((axis, at) => keyOn(axis, values[at] ?? null))),
    ),
    filters: lines.map(({ values }) => ({
      $and: axes.map((axis, at) => filterOn(axis, values[at] ?? null)),
    })),
  };
}
