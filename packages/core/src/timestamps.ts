const TIMESTAMP =
  /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2})(?::(\d{2})(?:\.(\d{1,9}))?)? ?(Z|[+-]\d{2}(?::?\d{2})?)?)?$/i;

export const DAY_MS = 86_400_000;

/** The timestamp of a date's midnight in UTC. As text it is the date alone. */
export class Day extends Date {}

/** Reads an ISO 8601 date or timestamp. Without an offset it is UTC, whatever the server's zone. */
export function parseTimestamp(text: string): Date | undefined {
  const [, day, time = '00:00', seconds = '00', fraction = '', zone = 'Z'] =
    TIMESTAMP.exec(text) ?? [];
  if (day === undefined) return undefined;
  // `Date` rolls 30 February over into March.
  const midnight = new Day(`${day}T00:00:00Z`);
  if (!isStorable(midnight) || midnight.getUTCDate() !== Number(day.slice(8))) return undefined;
  if (text === day) return midnight;
  const digits = zone.replace(':', '').padEnd(5, '0');
  const offset = /z/i.test(zone) ? 'Z' : `${digits.slice(0, 3)}:${digits.slice(3)}`;
  const date = new Date(
    `${day}T${time}:${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}${offset}`,
  );
  return isStorable(date) ? date : undefined;
}

/** Whether a value is a date, or a timestamp without an offset, which takes a zone to be a moment. */
export function isLocalTime(value: unknown): boolean {
  const parts = typeof value === 'string' ? TIMESTAMP.exec(value) : null;
  return parts !== null && parts[5] === undefined;
}

/** Whether a date has a four-digit year, so that its text sorts in time order. */
export function isStorable(date: Date): boolean {
  const year = date.getUTCFullYear();
  return year >= 1 && year <= 9999;
}

/** A moment's day in UTC, as `2024-03-10`. */
export function utcDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

let spelt = { time: NaN, text: '' };

/** A moment as ISO 8601 text. Spelling it is slow, and a busy server asks for the same millisecond many times. */
export function stampOf(time: number): string {
  if (time !== spelt.time) spelt = { time, text: new Date(time).toISOString() };
  return spelt.text;
}
