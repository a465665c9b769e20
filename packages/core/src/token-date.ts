import type { DateToken, DateUnit } from '@objectsmith/spec';
import { dayOf, type Clock } from './time-zones.js';
import { Day, DAY_MS, isStorable } from './timestamps.js';

const MONTHS = { month: 1, quarter: 3, year: 12 };

/** The date or the moment that a token stands for. Absent if that is outside the years 1 to 9999. */
export function tokenDate(token: DateToken, { now, timeZone }: Clock): Date | undefined {
  const date =
    token.kind === 'moment'
      ? new Date(+now + token.minutes * 60_000)
      : dayFrom(dayOf(now, timeZone), token);
  return isStorable(date) ? date : undefined;
}

function dayFrom(today: Day, { unit, count, edge }: Extract<DateToken, { kind: 'day' }>): Day {
  if (!edge) return movedBy(today, unit, count);
  const first = firstDayOf(today, unit);
  if (edge === 'start') return movedBy(first, unit, count);
  return movedBy(movedBy(first, unit, count + 1), 'day', -1);
}

/** The day so many units later. A month that is too short for the day gives its last one. */
export function movedBy(day: Day, unit: DateUnit, count: number): Day {
  if (unit === 'day' || unit === 'week') {
    return new Day(+day + count * (unit === 'week' ? 7 : 1) * DAY_MS);
  }
  const result = new Day(+day);
  result.setUTCMonth(day.getUTCMonth() + count * MONTHS[unit] + 1, 0);
  result.setUTCDate(Math.min(day.getUTCDate(), result.getUTCDate()));
  return result;
}

/** The first day of the period that a day is in. Weeks start on Monday. */
export function firstDayOf(day: Day, unit: DateUnit): Day {
  if (unit === 'day') return day;
  if (unit === 'week') return movedBy(day, 'day', -((day.getUTCDay() + 6) % 7));
  const first = new Day(+day);
  first.setUTCMonth(day.getUTCMonth() - (day.getUTCMonth() % MONTHS[unit]), 1);
  return first;
}
