import { isJsonObject, sameJson, type Json } from '@objectsmith/spec';
import { Day, DAY_MS, isStorable, parseTimestamp, utcDay } from '../timestamps.js';
import { ExpressionError } from './expression-error.js';

/** A length of time. */
export class Duration {
  constructor(readonly milliseconds: number) {}
}

/** What an expression works with. All numbers are of one type. */
export type Value = Json | Date | Duration | Value[] | { [key: string]: Value };

/** What the checker knows of a value; `dyn` is "could be anything". */
export type ValueType = 'number' | 'string' | 'bool' | 'timestamp' | 'duration' | 'list' | 'dyn';

/** The type of a value. */
export function typeOf(value: Value): ValueType {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (value instanceof Date) return 'timestamp';
  if (value instanceof Duration) return 'duration';
  return Array.isArray(value) ? 'list' : 'dyn';
}

/** A timestamp, from itself or from its text. */
export function toTimestamp(value: Value): Date {
  const date = typeof value === 'string' ? parseTimestamp(value) : value;
  if (date instanceof Date) return date;
  throw new ExpressionError('Expected a date or a timestamp.');
}

/** The timestamp at some milliseconds since 1970. A date that moves by whole days stays a date. */
export function timestampAt(milliseconds: number, { fromDay } = { fromDay: false }): Date {
  const rounded = Math.round(milliseconds);
  const date = fromDay && rounded % DAY_MS === 0 ? new Day(rounded) : new Date(rounded);
  if (!isStorable(date)) throw new ExpressionError('A timestamp is outside the years 1 to 9999.');
  return date;
}

/** A value as JSON: timestamps as ISO text, durations as seconds. */
export function toJsonValue(value: Value): Json {
  if (value instanceof Date) return value instanceof Day ? utcDay(value) : value.toISOString();
  if (value instanceof Duration) return value.milliseconds / 1000;
  if (Array.isArray(value)) return value.map(toJsonValue);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, toJsonValue(member)]),
  );
}

/** Whether something is a value. Text that has been emptied is none. */
export function isFilled(value: Value): boolean {
  return value !== null && value !== '';
}

/** Equality across types: values of different types differ, a date equals its text, and empty text is null. */
export function equal(a: Value, b: Value): boolean {
  if (!isFilled(a) || !isFilled(b)) return isFilled(a) === isFilled(b);
  if (a instanceof Date && b instanceof Date) return +a === +b;
  if (a instanceof Date && typeof b === 'string') {
    return a.getTime() === parseTimestamp(b)?.getTime();
  }
  if (b instanceof Date && typeof a === 'string') return equal(b, a);
  return typeOf(a) === typeOf(b) && sameJson(toJsonValue(a), toJsonValue(b));
}

/** Negative, zero or positive. With a null it is NaN, so that every ordering test is false. */
export function order(a: Value, b: Value): number {
  if (a === null || b === null) return NaN;
  if (a instanceof Date || b instanceof Date) {
    return toTimestamp(a).getTime() - toTimestamp(b).getTime();
  }
  if (a instanceof Duration && b instanceof Duration) return a.milliseconds - b.milliseconds;
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a === 'string' && typeof b === 'string') {
    return Buffer.compare(Buffer.from(a), Buffer.from(b));
  }
  throw new ExpressionError(`A ${typeOf(a)} and a ${typeOf(b)} have no order.`);
}

/** Whether a value is a map with keys of its own. */
export function isMap(value: Value): value is Record<string, Value> {
  return isJsonObject(value) && typeOf(value) === 'dyn';
}
