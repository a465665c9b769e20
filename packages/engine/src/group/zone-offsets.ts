import { DAY_MS, readingAt, remember } from '@objectsmith/core';

/** From a moment on, a zone's clocks are so many seconds ahead of UTC. */
export type Offset = readonly [from: string, seconds: number];

/** No zone has changed its clocks twice within this. */
const PROBE_MS = 5 * DAY_MS;
const CACHED = 20_000;

const known = new Map<string, Offset[]>();

/** The offset with which a year of UTC begins in a zone, and each change within that year. */
export function offsetsIn(year: number, timeZone: string): Offset[] {
  if (known.size >= CACHED) known.clear();
  return remember(known, `${year} ${timeZone}`, () => findOffsets(year, timeZone));
}

function findOffsets(year: number, timeZone: string): Offset[] {
  const startOf = (each: number): number => new Date(0).setUTCFullYear(each);
  const [first, last] = [startOf(year), startOf(year + 1) - 1000];
  function offsetAt(time: number): number {
    const seconds = (+readingAt(new Date(time), timeZone) - time) / 1000;
    // No day lies outside the years 1 to 9999.
    if (time < startOf(1) + DAY_MS) return Math.max(seconds, 0);
    return time >= startOf(10_000) - DAY_MS ? Math.min(seconds, 0) : seconds;
  }

  let offset = offsetAt(first);
  const offsets: Offset[] = [[new Date(first).toISOString(), offset]];
  for (let time = first; time < last;) {
    let next = Math.min(time + PROBE_MS, last);
    if (offsetAt(next) !== offset) {
      while (next - time > 1000) {
        const middle = time + Math.floor((next - time) / 2000) * 1000;
        if (offsetAt(middle) === offset) time = middle;
        else next = middle;
      }
      offset = offsetAt(next);
      offsets.push([new Date(next).toISOString(), offset]);
    }
    time = next;
  }
  return offsets;
}
