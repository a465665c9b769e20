import { DAY_MS, present, utcDay } from '@objectsmith/core';
import {
  and,
  calculate,
  choice,
  compare,
  constant,
  not,
  or,
  type Operand,
  type SqlValue,
} from '@objectsmith/driver-sql';
import type { DateUnit } from '@objectsmith/spec';
import { offsetsIn } from './zone-offsets.js';

// SQLite knows no time zones, and MySQL may not. So a statement brings the offsets of the years that it is about.

/** How the database tells the periods of one length apart. */
interface Period {
  column: 'key' | 'number';
  /** What all the days of a period have in common. A day may be followed by a time. */
  mark(day: Operand): Operand;
  firstDay(mark: SqlValue): string;
}

const start = (of: Operand, characters: number): Operand => ({ kind: 'start', of, characters });
const yearText = (year: number): string => String(year).padStart(4, '0');

/** 1970 began on a Thursday. */
const DAYS_PAST_MONDAY = 3;
/** Read as the number 2031.04, a month times this goes past a whole number in April, July and October. */
const QUARTER_FACTOR = 32;

export const PERIODS: Record<DateUnit, Period> = {
  day: { column: 'key', mark: (day) => start(day, 10), firstDay: String },
  week: {
    column: 'number',
    mark(day) {
      const days = calculate('add', calculate('day', start(day, 10)), constant(DAYS_PAST_MONDAY));
      return calculate('floor', calculate('divide', days, constant(7)));
    },
    firstDay: (weeks) => utcDay(new Date((Number(weeks) * 7 - DAYS_PAST_MONDAY) * DAY_MS)),
  },
  month: {
    column: 'key',
    mark: (day) => start(day, 7),
    firstDay: (month) => `${String(month)}-01`,
  },
  quarter: {
    column: 'number',
    mark(day) {
      const month = calculate('replace', start(day, 7), constant('-'), constant('.'));
      const scaled = calculate('multiply', calculate('number', month), constant(QUARTER_FACTOR));
      return calculate('floor', scaled);
    },
    firstDay(mark) {
      const month = String((Number(mark) % QUARTER_FACTOR) * 3 + 1).padStart(2, '0');
      return `${yearText(Math.floor(Number(mark) / QUARTER_FACTOR))}-${month}-01`;
    },
  },
  year: {
    column: 'key',
    mark: (day) => start(day, 4),
    firstDay: (year) => `${String(year)}-01-01`,
  },
};

/** The value of the last step that a subject has reached, or else of the first. It is found by halving. */
export function stepwise(
  subject: Operand,
  steps: readonly (readonly [from: string, value: Operand])[],
): Operand {
  const half = steps.length >> 1;
  const [from, value] = present(steps[half], 'a step');
  if (half === 0) return value;
  const [before, after] = [steps.slice(0, half), steps.slice(half)];
  return choice(compare(subject, '<', from), stepwise(subject, before), stepwise(subject, after));
}

/** The day of a moment in a zone. It is right for the moments of some years, given in their order. */
export function dayInZone(moment: Operand, timeZone: string, years: readonly number[]): Operand {
  const changes = years
    .flatMap((year) => offsetsIn(year, timeZone))
    .filter(([, seconds], at, all) => seconds !== all[at - 1]?.[1])
    .map(([from, seconds]) => [from, constant(seconds)] as const);
  return calculate('dayAfter', moment, stepwise(moment, changes));
}

/** The year of a moment that lies in none of some years, and null for any other. */
export function yearOutside(moment: Operand, years: readonly number[]): Operand {
  const firsts = years.filter((year, at) => years[at - 1] !== year - 1);
  const lasts = years.filter((year, at) => years[at + 1] !== year + 1);
  const spans = firsts.map((first, at) =>
    and(
      compare(moment, '>=', yearText(first)),
      compare(moment, '<', `${yearText(lasts[at] ?? first)}-13`),
    ),
  );
  return choice(not(or(...spans)), start(moment, 4));
}
