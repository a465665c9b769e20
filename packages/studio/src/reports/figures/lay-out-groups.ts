import type { DatasetCell, DatasetSelection } from '@objectsmith/spec';
import { memberOf } from '../../text/json.js';
import type { Cube, Member } from './cube.js';
import { memberLabel } from './member-label.js';

type Order = DatasetSelection['order'];

/** Past so many rows, an empty period is listed once, and not again in each outer group. */
const MOST_FILLED = 50_000;

/**
 * The groups along some dimensions, with every empty period among them. The group of an empty period has no members
 * of the dimensions that follow it. With `isNested`, groups that share their first members stay together whatever the order.
 */
export function layOutGroups(
  cube: Cube,
  dimensions: readonly string[],
  order: Order = {},
  isNested = false,
): Member[][] {
  const groups = cube.groups(dimensions);
  const isRanked = Object.keys(order).some((name, at) => name !== dimensions[at]);
  // What lies beyond a limit is not empty.
  if (cube.isCut && (isRanked || dimensions.length > 1)) return groups;

  const periods = dimensions.map((name) => periodsOf(cube, name, memberOf(order, name)));
  const repeats = periods.slice(1).reduce((count, { length }) => count * (length || 1), 1);
  const fills = groups.length * repeats <= MOST_FILLED;
  if (fills && (isNested || !isRanked)) return nested(cube, dimensions, order, periods);

  const missing = periods.flatMap((all, depth) => {
    const seen = new Set(groups.map((members) => members[depth]?.key));
    return all.filter(({ key }) => !seen.has(key));
  });
  const listed = isNested ? nested(cube, dimensions, order, []) : groups;
  return [...listed, ...missing.map((period) => [period])];
}

/** The groups that run across, or else one without members. An order by a measure does not shuffle their periods. */
export function layOutColumns(
  cube: Cube,
  columns: readonly string[],
  order: Order = {},
): Member[][] {
  if (columns.length === 0) return [[]];
  const own = Object.entries(order).filter(([name]) => columns.includes(name));
  return layOutGroups(cube, columns, Object.fromEntries(own), true);
}

/** A list without the members at either end that fail a test. */
export function trimmed<Each>(list: readonly Each[], passes: (each: Each) => boolean): Each[] {
  return list.slice(Math.max(list.findIndex(passes), 0), list.findLastIndex(passes) + 1);
}

function nested(
  cube: Cube,
  dimensions: readonly string[],
  order: NonNullable<Order>,
  periods: readonly Member[][],
): Member[][] {
  const ranking = cube.measures.find(({ name }) => name === Object.keys(order)[0]);
  function below(above: Member[], within: readonly Member[][]): Member[][] {
    const depth = above.length;
    if (depth === dimensions.length) return [above];
    const members = new Map(periods[depth]?.map((period) => [period.key, period]));
    const branches = new Map<DatasetCell, Member[][]>();
    for (const group of within) {
      const member = group[depth];
      if (!member) continue;
      const branch = branches.get(member.key) ?? [];
      branch.push(group);
      branches.set(member.key, branch);
      members.set(member.key, member);
    }
    const all = [...members.values()];
    const shown = cube.isCut ? trimmed(all, ({ key }) => branches.has(key)) : all;
    if (ranking && cube.groups(dimensions.slice(0, depth + 1)).length > 0) {
      const sign = order[ranking.name] === 'desc' ? -1 : 1;
      const ranks = new Map(
        shown.map((each) => [each, cube.figure([...above, each], ranking).value]),
      );
      shown.sort((a, b) => sign * (Number(ranks.get(a)) - Number(ranks.get(b))) || 0);
    }
    return shown.flatMap((member) => {
      const branch = branches.get(member.key);
      return branch ? below([...above, member], branch) : [[...above, member]];
    });
  }
  return below([], cube.groups(dimensions));
}

function periodsOf(cube: Cube, name: string, direction: 'asc' | 'desc' | undefined): Member[] {
  const field = cube.dimension(name);
  const periods = (field.periods ?? []).map(({ value }) => ({
    dimension: name,
    key: value,
    label: memberLabel(field, value, value),
  }));
  return direction === 'desc' ? periods.reverse() : periods;
}
