import type { ChartKind, Question } from '../questions/question.js';
import type { Cube, Figure, Measure, Member } from './cube.js';
import { layOutColumns, layOutGroups, trimmed } from './lay-out-groups.js';

/** As many as there are colours to tell apart. */
export const MOST_SERIES = 12;
const MOST_MARKS = 2000;

/** An answer as a chart. */
export interface Plot {
  kind: ChartKind;
  series: Series[];
  /** Each has a figure for each series, and its colour as a slice. One without any breaks a line. */
  categories: { label: string; figures: Figure[]; colour?: number }[];
  isStacked: boolean;
}

export interface Series {
  label: string;
  measure: Measure;
  /** A comparison has the colour of its measure. */
  colour: number;
  /** Its unit is not that of the first series, so it has an axis of its own. */
  isApart: boolean;
}

/** The chart of a kind, or the nearest that does not mislead. There is none for what only a table can show. */
export function plotOf(cube: Cube, wanted: ChartKind, question: Question): Plot | undefined {
  const { shape, selection } = question;
  const { measures } = cube;
  const [name = ''] = shape.rows;
  const axis = cube.dimension(name);
  const across = layOutColumns(cube, shape.columns, selection.order);
  const groups =
    wanted === 'funnel' && !selection.order && !cube.isCut
      ? stagesOf(cube, name)
      : layOutGroups(cube, shape.rows, selection.order, shape.columns.length > 0);
  const count = across.length * measures.length;
  if (count > MOST_SERIES || count * groups.length > MOST_MARKS) return undefined;
  if (cube.lacksPeriods) return undefined;

  const pairs = across.flatMap((members) => measures.map((measure) => ({ members, measure })));
  const own = measures.filter(({ role }) => role === 'measure');
  const tints = own.length === 1 ? coloursOf(cube, across) : [];
  let colour = -1;
  const series = pairs.map(({ members, measure }) => ({
    label: [
      ...members.map(({ label }) => label),
      ...(members.length > 0 && measures.length === 1 ? [] : [measure.label]),
    ].join(': '),
    measure,
    colour: tints[across.indexOf(members)] ?? (measure.role === 'compare' ? colour : ++colour),
    isApart: measure.write.unit !== measures[0]?.write.unit,
  }));
  const colours = coloursOf(cube, groups);
  const categories: Plot['categories'] = groups.map((above, at) => ({
    label: above[0]?.label ?? '',
    colour: colours[at],
    figures: pairs.map(({ members, measure }) => cube.figure([...above, ...members], measure)),
  }));

  const addsUp =
    measures.length === 1 &&
    measures.every(({ isAdditive }) => isAdditive) &&
    !cube.answer.fields.some(({ isList }) => isList);
  const values = categories.flatMap(({ figures }) => figures.map(({ value }) => Number(value)));
  if (values.some(Number.isNaN)) return undefined;
  const hasLoss = values.some((value) => value < 0);
  // There are two axes, and with a loss their zeros would not meet.
  const units = new Set(measures.map(({ write }) => write.unit));
  if (units.size > (hasLoss ? 1 : 2)) return undefined;
  const isOneRun = count === 1 && !hasLoss;
  const fits = {
    pie: isOneRun && addsUp && !cube.isCut && values.length <= MOST_SERIES && values.some(Boolean),
    funnel: isOneRun,
  };
  const drawn = wanted === 'donut' ? 'pie' : wanted;
  const fitting = (drawn === 'pie' || drawn === 'funnel') && !fits[drawn] ? 'bar' : wanted;
  // Time runs from left to right.
  const kind = fitting === 'bar' && axis.granularity ? 'column' : fitting;

  const undated = axis.granularity ? groups.findIndex(([member]) => member?.key === null) : -1;
  if (undated > 0 && (kind === 'line' || kind === 'area')) {
    categories.splice(undated, 0, { label: '', figures: [] });
  }
  const stacks = kind === 'area' ? !hasLoss : kind !== 'line';
  return { kind, series, categories, isStacked: addsUp && count > 1 && stacks };
}

/** An option has one colour in every chart, whichever others a filter or a write takes away. */
function coloursOf(cube: Cube, groups: readonly Member[][]): number[] {
  const name = groups[0]?.[0]?.dimension;
  const options = name === undefined ? [] : (cube.dimension(name).options ?? []);
  const keys = groups.map(([member]) => member?.key);
  const all = [...new Set([...options.map(({ value }) => value), ...keys])];
  return keys.map((key, at) => (all.length <= MOST_SERIES ? all.indexOf(key) : at));
}

/** A stage without records stays, if it lies between two that have some. */
function stagesOf(cube: Cube, dimension: string): Member[][] {
  const groups = layOutGroups(cube, [dimension]);
  const stages = (cube.dimension(dimension).options ?? []).map(({ value, label }) => ({
    dimension,
    key: value,
    label,
  }));
  const [present, known] = [groups.flat(), stages].map(
    (members) => new Set(members.map(({ key }) => key)),
  );
  return [
    ...trimmed(stages, ({ key }) => present?.has(key) === true).map((stage) => [stage]),
    ...groups.filter(([member]) => !known?.has(member?.key ?? null)),
  ];
}
