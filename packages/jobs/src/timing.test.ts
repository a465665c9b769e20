import { expect, it } from 'vitest';
import { remarkOn, timingOf } from './timing.js';

const NOW = new Date('2031-03-29T12:00:30Z');
const compiled = { dialect: 'cron', source: '0 9 * * *' };

it.each([
  ['0 9 * * *', undefined, '2031-03-30T09:00:00.000Z'],
  // Summer time begins in that night.
  [{ expression: compiled, timezone: 'Europe/Berlin' }, undefined, '2031-03-30T07:00:00.000Z'],
  [{ type: 'interval', intervalMs: 60_000 }, undefined, '2031-03-29T12:01:30.000Z'],
  [{ type: 'interval', intervalMs: 60_000 }, '2030-01-01T00:00:10Z', '2031-03-29T12:01:10.000Z'],
  [{ type: 'interval', intervalMs: 1 }, undefined, '2031-03-29T12:00:31.000Z'],
  [{ type: 'once', at: '2031-04-01T10:00:00+02:00' }, undefined, '2031-04-01T08:00:00.000Z'],
  [{ type: 'once', at: '2031-03-01T10:00:00Z' }, undefined, undefined],
])('gives the next time of %j', (schedule, last, next) => {
  expect(
    timingOf(schedule)
      .next(NOW, last && new Date(last))
      ?.toISOString(),
  ).toBe(next);
});

it.each([
  ['0 9 * * *', undefined],
  ['often', true],
  ['0 0 30 2 *', true],
  [{ expression: '0 9 * * *', timezone: 'Mars/Base' }, true],
  [{ type: 'interval', intervalMs: 9e15 }, true],
  [{ type: 'once', at: 'soon' }, true],
  [{ type: 'once', at: '2001-01-01T00:00:00Z' }, false],
  [{ type: 'interval', intervalMs: 5 }, false],
])('judges %j', (schedule, isFault) => {
  expect(remarkOn(schedule)?.isFault).toBe(isFault);
});
