import { t } from '../../words/t.js';
import type { Question } from '../questions/question.js';
import type { Cube, Figure, Member } from './cube.js';
import { layOutColumns, layOutGroups } from './lay-out-groups.js';

/** An answer as a table. */
export interface Pivot {
  /** What the dimensions that run down are called. */
  headings: string[];
  /** The groups that run across, and last their total. Without any there is one, with no label. */
  across: string[];
  /** Each group across has a column for each of these. */
  measures: string[];
  rows: PivotRow[];
  total: PivotRow | undefined;
}

export interface PivotRow {
  /** One for each heading. */
  labels: string[];
  isTotal: boolean;
  /** A long table is mostly not on screen, so these are worked out when they are asked for. */
  figures: () => Figure[];
}

export function pivotOf(cube: Cube, { shape, selection: { order } }: Question): Pivot {
  const { rows: down, columns, hasSubtotals } = shape;
  const across = columns.length > 0 ? layOutColumns(cube, columns, order) : [];
  const groups = layOutGroups(cube, down, order, hasSubtotals || columns.length > 0);

  function rowOf(members: Member[], isTotal: boolean): PivotRow {
    const labelAt = (name: string, depth: number): string =>
      members.find(({ dimension }) => dimension === name)?.label ??
      (isTotal && depth === members.length ? t('Total') : '');
    return {
      labels: down.map(labelAt),
      isTotal,
      figures: () =>
        [...across, []].flatMap((column) =>
          cube.measures.map((measure) => cube.figure([...members, ...column], measure)),
        ),
    };
  }
  /** The subtotals of the groups that end with a row, the innermost first. */
  function subtotalsAfter(members: Member[], next: Member[] = []): PivotRow[] {
    const parting = members.findIndex(({ key }, depth) => key !== next[depth]?.key);
    return members
      .map((_, depth) => members.slice(0, depth))
      .filter(({ length }) => length > parting)
      .reverse()
      .map((above) => rowOf(above, true));
  }
  return {
    headings: down.map((name) => cube.dimension(name).label),
    across: [
      ...across.map((members) => members.map(({ label }) => label).join(', ')),
      columns.length > 0 ? t('Total') : '',
    ],
    measures: cube.measures.map(({ label }) => label),
    rows: groups.flatMap((members, at) => [
      rowOf(members, false),
      ...(hasSubtotals ? subtotalsAfter(members, groups[at + 1]) : []),
    ]),
    total: down.length > 0 ? rowOf([], true) : undefined,
  };
}
