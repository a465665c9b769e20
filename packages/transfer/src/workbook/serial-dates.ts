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

/** The count of days for a reading, unless it is so early that spreadsheets disagree on it, or past their last day. */
export function serialOf(reading: Date): number | undefined {
  const serial = (+reading - EPOCH) / DAY_MS;
  return serial >= MARCH_1900 && reading.getUTCFullYear() <= 9999 ? serial : undefined;
}
