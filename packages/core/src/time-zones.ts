import type * as Dates from '@internationalized/date';
import { onFirstUse } from './on-first-use.js';
import { Day, DAY_MS, isLocalTime, isStorable, parseTimestamp } from './timestamps.js';

/** The zone of an organization that has chosen none. */
export const UTC = 'UTC';

/** The present, and the zone whose calendar says which day that is. */
export interface Clock {
  now: Date;
  timeZone: string;
}

/** An app in UTC never needs it. */
const library = onFirstUse('@internationalized/date', import.meta.url) as () => typeof Dates;

const CACHED = 10_000;

/** A conversion takes several calls to `Intl`, and each record of a page asks for the same one. */
function converter(
  convert: (time: number, timeZone: string) => Date,
): (date: Date, timeZone: string) => Date {
  const known = new Map<string, number>();
  return (date, timeZone) => {
    if (timeZone === UTC) return new Date(+date);
    const key = `${+date} ${timeZone}`;
    if (known.size >= CACHED) known.clear();
    // The library keeps a formatter for each spelling of a zone.
    const time = known.get(key) ?? +convert(+date, timeZone.toLowerCase());
    known.set(key, time);
    return new Date(time);
  };
}

/** What a zone's clocks show at a moment, as the timestamp that shows the same in UTC. */
export const readingAt = converter(
  (time, timeZone) => new Date(time + library().fromAbsolute(time, timeZone).offset),
);

/**
 * The moment at which a zone's clocks show a reading, and so for a date, at which that day begins.
 * An hour that comes twice is the first, and one that is skipped moves forward.
 */
export const momentOf = converter((time, timeZone) => {
  const { fromAbsolute, toCalendarDateTime } = library();
  return toCalendarDateTime(fromAbsolute(time, UTC)).toDate(timeZone);
});

/** The day that a moment falls on in a zone. A date is its own day everywhere. */
export function dayOf(date: Date, timeZone: string): Day {
  if (date instanceof Day) return date;
  return new Day(Math.floor(+readingAt(date, timeZone) / DAY_MS) * DAY_MS);
}

/** A timestamp as a moment: a date is the one at which it begins in a zone. */
export function startOf(date: Date, timeZone: string): Date {
  return date instanceof Day ? momentOf(date, timeZone) : date;
}

const [EARLIEST, LATEST] = ['0001-01-01T00:00:00.000Z', '9999-12-31T23:59:59.999Z'];

/** The first and the last millisecond of a day in a zone, as far as they can be stored. */
export function spanOf(day: Day, timeZone: string): [first: string, last: string] {
  const [first, next] = [momentOf(day, timeZone), new Day(+day + DAY_MS)];
  return [
    isStorable(first) ? first.toISOString() : EARLIEST,
    isStorable(next) ? new Date(+momentOf(next, timeZone) - 1).toISOString() : LATEST,
  ];
}

/** A timestamp's text as that of the moment that it means in a zone, unless it has an offset of its own. */
export function inZone(text: string, timeZone: string): string {
  const reading = isLocalTime(text) ? parseTimestamp(text) : undefined;
  return reading ? momentOf(reading, timeZone).toISOString() : text;
}

/** A moment as a zone's clocks show it, with their offset. So a date field reads the zone's day from it. */
export function withOffset(moment: Date, timeZone: string): string {
  const minutes = Math.round((+readingAt(moment, timeZone) - +moment) / 60_000);
  const reading = new Date(+moment + minutes * 60_000).toISOString();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return minutes === 0 ? reading : reading.replace('Z', `${minutes < 0 ? '-' : '+'}${offset}`);
}
