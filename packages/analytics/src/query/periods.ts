import { DAY_MS, firstDayOf, isStorable, movedBy, utcDay, type Day } from '@objectsmith/core';
import { LIMITS, type Granularity } from '@objectsmith/spec';

/** A first and a last day. */
export interface Span {
  from: Day;
  to: Day;
}

const LAST_DAY = '9999-12-31';

/** A bucket as answers name it: `2031-03-04`, `2031-W10`, `2031-03`, `2031-Q1` or `2031`. */
export function periodName(first: Day, unit: Granularity): string {
  const text = utcDay(first);
  if (unit === 'quarter') return `${text.slice(0, 4)}-Q${first.getUTCMonth() / 3 + 1}`;
  if (unit !== 'week') return text.slice(0, { day: 10, month: 7, year: 4 }[unit]);
  // A week belongs to the year of its Thursday.
  const thursday = movedBy(first, 'day', 3);
  const week = Math.floor((+thursday - +firstDayOf(thursday, 'year')) / DAY_MS / 7) + 1;
  return `${utcDay(thursday).slice(0, 4)}-W${String(week).padStart(2, '0')}`;
}

/** The first and the last day of a bucket, as text. */
export function periodDays(first: Day, unit: Granularity): { from: string; to: string } {
  const last = movedBy(movedBy(first, unit, 1), 'day', -1);
  return { from: utcDay(first), to: isStorable(last) ? utcDay(last) : LAST_DAY };
}

/** The first day of each bucket that a span touches, unless there are too many. */
export function periodsOver({ from, to }: Span, unit: Granularity): Day[] | undefined {
  const firsts: Day[] = [];
  for (let first = firstDayOf(from, unit); first <= to; first = movedBy(first, unit, 1)) {
    if (firsts.push(first) > LIMITS.datasetPeriods) return undefined;
  }
  return firsts;
}
