import { DAY_MS } from '@objectsmith/core';
import { isFiller, monthNamed } from './calendar-words.js';
import { plainDigits } from './fold.js';
import { readTime } from './read-time.js';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** A day and a time on the clock, as a cell spells them. */
export interface ClockReading {
  /** `2024-03-10` */
  day: string;
  /** `13:45:00.000` */
  time?: string;
  /** `Z` or `+02:00` */
  zone?: string;
  /** What had to be taken for granted. */
  assumed?: 'century' | 'serial';
}

/** Day 0 of spreadsheets' serial dates. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** A year of two digits below this one is in the 2000s, as in Excel. */
const CENTURY_PIVOT = 30;

const ZONE = /(?: ?(?:Z|UTC|GMT)| ?(?:UTC|GMT)? ?([+-])(\d\d?)(?::?(\d\d))?(?: \([\w ]+\))?)$/i;

/** A date ends where a time of day starts. */
const CLOCK =
  /(?:,? (?:at |um |à |klo |kl\.? )?|(?<=\d)T)((?:午前|午後|上午|下午|오전|오후)? ?\d\d?(?::\d\d|h\d\d| ?[ap]\.? ?m\b|(?<=\d{4}\D+\d\d?)\.\d\d).*)$/i;

/** The date that a cell spells, with its time if it has one. `order` settles a date that is all numbers. */
export function readDate(cell: string, order: DateOrder): ClockReading | undefined {
  if (/^\d{4}-\d\d-\d\d$/.test(cell)) {
    return dayOf(cell.slice(0, 4), Number(cell.slice(5, 7)), cell.slice(8));
  }
  const text = plainDigits(cell);
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) {
    const seconds = Math.round(Number(text.replace(',', '.')) * (DAY_MS / 1000));
    return { ...fromClock(SERIAL_EPOCH + seconds * 1000), assumed: 'serial' };
  }
  if (/^1\d{9}(?:\d{3})?$/.test(text)) {
    return { ...fromClock(Number(text.padEnd(13, '0'))), zone: 'Z' };
  }
  const clock = CLOCK.exec(text);
  const date = readDay(text.slice(0, clock?.index), order);
  if (!date || !clock?.[1]) return date;

  const zone = ZONE.exec(clock[1]);
  const time = readTime(clock[1].slice(0, zone?.index));
  if (time === undefined) return undefined;
  if (!zone) return { ...date, time };
  const [, sign, hours = '', minutes = '00'] = zone;
  return { ...date, time, zone: sign ? `${sign}${hours.padStart(2, '0')}:${minutes}` : 'Z' };
}

function fromClock(milliseconds: number): ClockReading {
  const text = new Date(milliseconds).toISOString();
  return { day: text.slice(0, 10), time: text.slice(11, 23) };
}

function readDay(text: string, order: DateOrder): ClockReading | undefined {
  const numeric =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    /^(\d{1,4})(?:[-/.年년] ?| )(\d\d?)(?:[-/.月월] ?| )(\d{1,4})(?:[.日일]| ?[грr]\.)?$/.exec(
      text,
    );
  if (!numeric) return readNamedDay(text, order);
  const [, first = '', second = '', third = ''] = numeric;
  if (first.length > 2 || /[年년]/.test(text) || (order === 'ymd' && third.length <= 2)) {
    return dayOf(first, Number(second), third);
  }
  if (order === 'ymd') return undefined;
  return order === 'dmy'
    ? dayOf(third, Number(second), first)
    : dayOf(third, Number(first), second);
}

function readNamedDay(text: string, order: DateOrder): ClockReading | undefined {
  const tokens = text.replace(/(?<=\d)(?:st|nd|rd|th|er|o)\b|-feira/gi, '').match(/\d+|\p{L}+/gu);
  const numbers = tokens?.filter((token) => /\d/.test(token)) ?? [];
  const words = tokens?.filter((token) => !/\d/.test(token)) ?? [];
  const [first = '', second = ''] = numbers;
  if (numbers.length !== 2 || words.length === 0) return undefined;
  // "mar" is a weekday in some languages, and then it comes first.
  const at = words.findLastIndex((word) => monthNamed(word) !== undefined);
  const month = monthNamed(words[at] ?? '');
  if (month === undefined || !words.every((word, each) => each === at || isFiller(word))) {
    return undefined;
  }
  const startsWithYear = first.length > 2 || (order === 'ymd' && second.length <= 2);
  return startsWithYear ? dayOf(first, month, second) : dayOf(second, month, first);
}

function dayOf(year: string, month: number, day: string): ClockReading | undefined {
  if ((year.length !== 2 && year.length !== 4) || day.length > 2) return undefined;
  const century = year.length === 4 ? '' : Number(year) < CENTURY_PIVOT ? '20' : '19';
  const full = Number(century + year);
  const isLeap = full % 4 === 0 && (full % 100 !== 0 || full % 400 === 0);
  const lastDay = month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31;
  if (full < 1 || month < 1 || month > 12 || Number(day) < 1 || Number(day) > lastDay) {
    return undefined;
  }
  return {
    day: `${century}${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`,
    assumed: century ? 'century' : undefined,
  };
}
