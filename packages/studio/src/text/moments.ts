import { LOCALE } from '../words/language.js';

const MOMENT = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
const EXACT = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'medium' });
// A date has no zone: read as UTC, it is the same day everywhere.
const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
const TIME = new Intl.DateTimeFormat(LOCALE, { timeStyle: 'medium', timeZone: 'UTC' });

/** The zone in which times are shown and typed. */
export const READERS_ZONE = MOMENT.resolvedOptions().timeZone;

/** A timestamp in the reader's zone and language. */
export function formatMoment(timestamp: string): string {
  return MOMENT.format(new Date(timestamp));
}

/** The same, to the second. */
export function formatExactMoment(timestamp: string): string {
  return EXACT.format(new Date(timestamp));
}

/** Whether a value is a day, with no time. */
export function isDay(value: unknown): boolean {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
}

export function formatDay(date: string): string {
  return DAY.format(new Date(date));
}

/** A time of day, such as `14:30:00`. */
export function formatTime(time: string): string {
  return TIME.format(new Date(`1970-01-01T${time}Z`));
}

/** A timestamp as a `datetime-local` input holds it. */
export function toLocalInput(timestamp: string): string {
  const moment = new Date(timestamp);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}

/** What a `datetime-local` input holds, as a timestamp. */
export function fromLocalInput(text: string): string | null {
  const moment = new Date(text);
  return Number.isNaN(moment.getTime()) ? null : moment.toISOString();
}
