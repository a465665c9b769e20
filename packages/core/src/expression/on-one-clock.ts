import { startOf, UTC } from '../time-zones.js';
import { Day, parseTimestamp } from '../timestamps.js';
import type { Value } from './values.js';

/** Two values that are about to be compared. A date beside a moment becomes the moment at which it begins in a zone. */
export function onOneClock(a: Value, b: Value, timeZone: string): [Value, Value] {
  if (timeZone === UTC || !(a instanceof Date || b instanceof Date)) return [a, b];
  const [x, y] = [a, b].map((value) => (typeof value === 'string' ? parseTimestamp(value) : value));
  const differ = x instanceof Date && y instanceof Date && x instanceof Day !== y instanceof Day;
  return differ ? [startOf(x, timeZone), startOf(y, timeZone)] : [a, b];
}
