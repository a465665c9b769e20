import { expect, it } from 'vitest';
import { afterDuration } from './after-duration.js';

it.each([
  ['PT1M', '2031-01-31T10:01:00.000Z'],
  ['PT0.5S', '2031-01-31T10:00:00.500Z'],
  ['P1M', '2031-02-28T10:00:00.000Z'],
  ['P1Y1M', '2032-02-29T10:00:00.000Z'],
  ['P1W2DT1,5H', '2031-02-09T11:30:00.000Z'],
  ...['', 'P', 'PT', 'P1DT', '5M', '-PT1M', 'P1H', 'P9999Y'].map((text) => [text, undefined]),
])('reads "%s" as %s', (duration, moment) => {
  expect(afterDuration(new Date('2031-01-31T10:00:00Z'), duration)?.toISOString()).toBe(moment);
});
