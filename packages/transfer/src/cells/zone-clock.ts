import { DAY_MS } from '@objectsmith/core';

/** Turns a reading of the clock into a moment, both as milliseconds. */
export type ZoneClock = (reading: number) => number;

/** The clock of a time zone. An hour that comes twice is the first; one that is skipped moves forward. */
export function zoneClock(timeZone: string): ZoneClock {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  function offsetAt(moment: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(moment)) ?? [];
    const length = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
    return sign === '-' ? -length : length;
  }
  return (reading) => {
    const before = offsetAt(reading - DAY_MS);
    if (offsetAt(reading - before) === before) return reading - before;
    const after = offsetAt(reading + DAY_MS);
    return reading - (offsetAt(reading - after) === after ? after : before);
  };
}
