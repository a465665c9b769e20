import { tokenDate, type Clock } from '@objectsmith/core';
import type { Json, TimeRelative } from '@objectsmith/spec';

/** The day that is so many days from today, as `2031-03-04`. */
export function dayFrom(clock: Clock, count: number): string {
  return tokenDate({ kind: 'day', unit: 'day', count }, clock)?.toISOString().slice(0, 10) ?? '';
}

/** The filter for the records whose date has come. A day takes in all of its moments. */
export function datesDue(
  { dateField, offsetDays = 0, withinDays, filter = {} }: TimeRelative,
  clock: Clock,
): Json {
  const spans: [first: number, last: number][] =
    withinDays === undefined
      ? [offsetDays].flat().map((offset) => [offset, offset])
      : [[Math.min(withinDays, 0), Math.max(withinDays, 0)]];
  const tests = spans.map(([first, last]) => ({
    [dateField]: { $gte: dayFrom(clock, first), $lt: dayFrom(clock, last + 1) },
  }));
  return { $and: [filter, { $or: tests }] };
}
