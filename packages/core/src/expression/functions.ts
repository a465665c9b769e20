import { roundTo } from '../decimals.js';
import { dayOf, momentOf, startOf, type Clock } from '../time-zones.js';
import { Day, DAY_MS } from '../timestamps.js';
import { add, multiply } from './arithmetic.js';
import { overload, type Overload } from './builtin.js';
import { toDouble, toInt, toNearest } from './conversions.js';
import { ExpressionError } from './expression-error.js';
import {
  Duration,
  isFilled,
  isMap,
  timestampAt,
  toJsonValue,
  toTimestamp,
  type Value,
} from './values.js';

const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

function parseDuration(text: string): Duration {
  if (!/^-?(\d{1,15}(\.\d{1,9})?(ms|h|m|s)){1,4}$/.test(text)) {
    throw new ExpressionError(
      'A duration is written as in "1h30m", with the units h, m, s and ms.',
    );
  }
  let total = 0;
  for (const [, amount, unit = ''] of text.matchAll(/([\d.]+)(ms|h|m|s)/g)) {
    total = add(total, multiply(Number(amount), UNIT_MS[unit] ?? 0));
  }
  return new Duration(text.startsWith('-') ? -total : total);
}

/** CEL counts characters, and JavaScript the halves of some. */
function substring(text: string, from: number, to?: number): string {
  return Array.from(text).slice(from, to).join('');
}

function indexOf(text: string, wanted: string): number {
  const at = text.indexOf(wanted);
  return at < 0 ? at : sizeOf(text.slice(0, at));
}

function toText(value: Value): string {
  const json = toJsonValue(value);
  return typeof json === 'string' ? json : JSON.stringify(json);
}

function isBlank(value: Value): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || (Array.isArray(value) && value.length === 0);
}

function sizeOf(value: Value): number {
  if (typeof value === 'string') return Array.from(value).length;
  if (Array.isArray(value)) return value.length;
  return isMap(value) ? Object.keys(value).length : 0;
}

const dayNumber = (date: Date, timeZone: string): number => +dayOf(date, timeZone) / DAY_MS;

function daysFrom({ now, timeZone }: Clock, days: number): Date {
  const date = timestampAt((dayNumber(now, timeZone) + days) * DAY_MS, { fromDay: true });
  return date instanceof Day ? date : momentOf(date, timeZone);
}

const ofNumber = (work: (value: number) => number): Overload[] => [
  overload(['number'], 'number', ([value]) => work(value)),
];
const ofText = (work: (text: string) => string): Overload[] => [
  overload(['string'], 'string', ([text]) => work(text)),
];
const textTest = (test: (text: string, part: string) => boolean): Overload[] => [
  overload(['string', 'string'], 'bool', ([text, part]) => test(text, part)),
];
const datePart = (part: (date: Date) => number): Overload[] => [
  overload(['timestamp'], 'number', ([date]) => part(date)),
];
const timePart = (part: (date: Date) => number, unit: number): Overload[] => [
  ...datePart(part),
  overload(['duration'], 'number', ([span]) => Math.trunc(span.milliseconds / unit)),
];
const unlessNull = (
  returns: Overload['returns'],
  work: (value: Value, clock: Clock) => Value,
): Overload[] => [
  overload(['dyn'], returns, ([value], clock) => (value === null ? null : work(value, clock))),
];

/** What `double` does where its result may be rounded. */
export const NEAREST_DOUBLE = unlessNull('number', toNearest);

/** The functions whose results depend on when they are called. */
export const CLOCK_FUNCTIONS = ['now', 'today', 'daysAgo', 'daysFromNow'];

/** CEL's standard functions and the added ones. Each may be called as a method of its first argument. */
export const FUNCTIONS: Record<string, Overload[]> = {
  now: [overload([], 'timestamp', (_, { now }) => now)],
  today: [overload([], 'timestamp', (_, clock) => daysFrom(clock, 0))],
  daysAgo: [overload(['number'], 'timestamp', ([days], clock) => daysFrom(clock, -days))],
  daysFromNow: [overload(['number'], 'timestamp', ([days], clock) => daysFrom(clock, days))],
  daysBetween: [
    overload(
      ['timestamp', 'timestamp'],
      'number',
      ([a, b], { timeZone }) => dayNumber(b, timeZone) - dayNumber(a, timeZone),
    ),
  ],
  isBlank: [overload(['dyn'], 'bool', ([value]) => isBlank(value))],
  coalesce: [
    overload(['dyn', 'dyn'], 'dyn', ([value, otherwise]) => (isFilled(value) ? value : otherwise)),
  ],
  has: [overload(['dyn'], 'bool', ([value]) => isFilled(value))],
  size: [overload(['dyn'], 'number', ([value]) => sizeOf(value))],
  dyn: unlessNull('dyn', (value) => value),
  string: unlessNull('string', toText),
  double: unlessNull('number', toDouble),
  int: unlessNull('number', toInt),
  timestamp: unlessNull('timestamp', (value, { timeZone }) =>
    startOf(toTimestamp(value), timeZone),
  ),
  duration: [overload(['string'], 'duration', ([text]) => parseDuration(text))],
  abs: ofNumber(Math.abs),
  floor: ofNumber(Math.floor),
  ceil: ofNumber(Math.ceil),
  round: [
    ...ofNumber((value) => roundTo(value, 0)),
    overload(['number', 'number'], 'number', ([value, decimals]) => roundTo(value, decimals)),
  ],
  min: [overload(['number', 'number'], 'number', ([a, b]) => Math.min(a, b))],
  max: [overload(['number', 'number'], 'number', ([a, b]) => Math.max(a, b))],
  contains: textTest((text, part) => text.includes(part)),
  startsWith: textTest((text, part) => text.startsWith(part)),
  endsWith: textTest((text, part) => text.endsWith(part)),
  lowerAscii: ofText((text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
  upperAscii: ofText((text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())),
  trim: ofText((text) => text.trim()),
  indexOf: [overload(['string', 'string'], 'number', ([text, wanted]) => indexOf(text, wanted))],
  substring: [
    overload(['string', 'number'], 'string', ([text, from]) => substring(text, from)),
    overload(['string', 'number', 'number'], 'string', ([text, from, to]) =>
      substring(text, from, to),
    ),
  ],
  split: [
    overload(['string', 'string'], 'list', ([text, separator]) =>
      separator === '' ? Array.from(text) : text.split(separator),
    ),
  ],
  join: [
    overload(['list'], 'string', ([list]) => list.map(toText).join('')),
    overload(['list', 'string'], 'string', ([list, separator]) => {
      if (list.length * separator.length > 2 ** 24) {
        throw new ExpressionError('The joined text is too long.');
      }
      return list.map(toText).join(separator);
    }),
  ],
  getFullYear: datePart((date) => date.getUTCFullYear()),
  getMonth: datePart((date) => date.getUTCMonth()),
  getDate: datePart((date) => date.getUTCDate()),
  getDayOfMonth: datePart((date) => date.getUTCDate() - 1),
  getDayOfWeek: datePart((date) => date.getUTCDay()),
  getHours: timePart((date) => date.getUTCHours(), 3_600_000),
  getMinutes: timePart((date) => date.getUTCMinutes(), 60_000),
  getSeconds: timePart((date) => date.getUTCSeconds(), 1000),
};
