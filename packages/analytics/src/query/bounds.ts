import {
  Day,
  dayOf,
  inZone,
  movedBy,
  parseTimestamp,
  startOf,
  type Clock,
  type Filter,
  type FilterCondition,
} from '@objectsmith/core';
import type { Json } from '@objectsmith/spec';
import { withoutToken } from './conditions.js';
import type { Span } from './periods.js';

/** The days to which some conditions hold a date. */
export interface Bounds {
  /** Absent unless they give it a first and a last day. */
  span: Span | undefined;
  /** Whether they take in all of those days, and not only some hours. */
  isWhole: boolean;
  /** The conditions that give no bound. */
  others: Filter[];
}

type Bound = [side: 'from' | 'to', value: Json | undefined, isOpen: boolean];

export function boundsOn(field: string, conditions: readonly Filter[], clock: Clock): Bounds {
  const days = { from: [] as number[], to: [] as number[] };
  const others: Filter[] = [];
  let isWhole = true;
  for (const condition of conditions) {
    const isOwn = condition.kind === 'condition' && condition.field === field;
    const bounds = isOwn ? boundsIn(condition) : [];
    const read = bounds.flatMap((bound) => dayAt(bound, clock) ?? []);
    if (read.length === 0 || read.length < bounds.length) others.push(condition);
    else for (const { side, day } of read) days[side].push(+day);
    isWhole &&= read.every((each) => each.isWhole);
  }
  const isClosed = days.from.length > 0 && days.to.length > 0;
  const span = { from: new Day(Math.max(...days.from)), to: new Day(Math.min(...days.to)) };
  return { span: isClosed ? span : undefined, isWhole, others };
}

function boundsIn({ operator, value }: FilterCondition): Bound[] {
  if (operator === '$gt' || operator === '$gte') return [['from', value, operator === '$gt']];
  if (operator === '$lt' || operator === '$lte') return [['to', value, operator === '$lt']];
  const [first, last] = Array.isArray(value) ? value : [value, value];
  if (operator !== '$between' && operator !== '$eq') return [];
  return [
    ['from', first, false],
    ['to', last, false],
  ];
}

function dayAt(
  [side, value, isOpen]: Bound,
  clock: Clock,
): { side: Bound[0]; day: Day; isWhole: boolean } | undefined {
  const [text, { timeZone }] = [withoutToken(value ?? null, clock), clock];
  const date = typeof text === 'string' ? parseTimestamp(text) : undefined;
  if (typeof text !== 'string' || !date) return undefined;
  if (date instanceof Day) {
    return {
      side,
      day: isOpen ? movedBy(date, 'day', side === 'from' ? 1 : -1) : date,
      isWhole: true,
    };
  }
  const moment = +(parseTimestamp(inZone(text, timeZone)) ?? date);
  // The line that it draws: 23:59:59 is how many write the end of a day.
  const isAfter = (side === 'from') === isOpen;
  const line = isAfter ? Math.floor(moment / 1000) * 1000 + 1000 : moment;
  return {
    side,
    day: dayOf(new Date(side === 'from' ? line : line - 1), timeZone),
    isWhole: +startOf(dayOf(new Date(line), timeZone), timeZone) === line,
  };
}
