import { expect, it } from 'vitest';
import { fromIso, toIso } from './durations.js';

it.each([
  ['PT1M', 60_000, 'PT1M'],
  ['P2W', 14 * 86_400_000, 'P14D'],
  ['P1DT12H', 36 * 3_600_000, 'PT36H'],
  ['PT1.5S', 1500, 'PT1.5S'],
])('reads %s, and writes it in one unit', (text, milliseconds, written) => {
  expect([fromIso(text), toIso(milliseconds)]).toEqual([milliseconds, written]);
});

it.each(['P1M', '{record.wait}'])('gives no length for %s', (text) => {
  expect(fromIso(text)).toBeUndefined();
});
