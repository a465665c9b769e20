import { DAY_MS } from '@objectsmith/core';

const EPOCH = Date.UTC(1899, 11, 30);

/** How many days later the system of 1904 begins. */
export const DAYS_TO_1904 = 1462;

/** The serial number of 1 March 1900. Excel counts a 29 February before it, which never was. */
const MARCH_1900 = 61;

/** What the clock shows at a workbook's count of days, as the timestamp that shows the same in UTC. */
export function readingOf(serial: number, is1904: boolean, stepMs: number): Date | undefined {
  const isEarly = !is1904 && serial >= 0 && serial < MARCH_1900;
  if (isEarly && (serial < 1 || serial >= MARCH_1900 - 1)) return undefined;
  const days = serial + (is1904 ? DAYS_TO_1904 : Number(isEarly));
  const reading = new Date(EPOCH + Math.round((days * DAY_MS) / stepMs) * stepMs);
  const year = reading.getUTCFullYear();
  return year >= 1 && year <= 9999 ? reading : undefined;
}

const ISO = /^(\d{4}-\d\d-\d\d)?T?(?:(\d\d):(\d\d):(\d\d(?:\.\d+)?))?$/;

/** The count of days since 1900 for a day or a time without a zone, as a strict workbook spells them. */
export function serialOfIso(text: string): number | undefined {
  const parts = ISO.exec(text);
  if (!parts) return undefined;
  const [, day, hours = 0, minutes = 0, seconds = 0] = parts;
  const time = (((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000) / DAY_MS;
  if (day === undefined) return time;
  const date = new Date(day);
  const days = serialOf(date);
  return days !== undefined && date.toISOString().startsWith(day) ? days + time : undefined;
}

/** The count of days for a reading, unless it is so early that spreadsheets disagree on it, or past their last day. */
export function serialOf(reading: Date): number | undefined {
  const serial = (+reading - EPOCH) / DAY_MS;
  return serial >= MARCH_1900 && reading.getUTCFullYear() <= 9999 ? serial : undefined;
}
