import { expect, it } from 'vitest';
import { evaluate } from './expression/evaluate.js';
import { parseExpression } from './expression/parse-expression.js';
import { toJsonValue } from './expression/values.js';
import { inZone, spanOf } from './time-zones.js';
import { Day } from './timestamps.js';

it.each([
  ['UTC', '2024-03-31', '2024-03-31T00:00:00.000Z', 24],
  ['Asia/Kathmandu', '2024-03-31', '2024-03-30T18:15:00.000Z', 24],
  ['Europe/Berlin', '2024-03-31', '2024-03-30T23:00:00.000Z', 23],
  ['Europe/Berlin', '2024-10-27', '2024-10-26T22:00:00.000Z', 25],
  ['Australia/Lord_Howe', '2024-04-07', '2024-04-06T13:00:00.000Z', 24.5],
  // Here the clocks skip midnight, show it twice, and pass over a whole day.
  ['America/Havana', '2024-03-10', '2024-03-10T05:00:00.000Z', 23],
  ['America/Havana', '2024-11-03', '2024-11-03T04:00:00.000Z', 25],
  ['Pacific/Apia', '2011-12-30', '2011-12-30T10:00:00.000Z', 0],
])('in %s, %s begins at %s and has %d hours', (zone, day, start, hours) => {
  const [first, last] = spanOf(new Day(day), zone);
  expect([first, (Date.parse(last) + 1 - Date.parse(first)) / 3_600_000]).toEqual([start, hours]);
});

it('keeps the first and the last day within what can be stored', () => {
  expect(spanOf(new Day('0001-01-01'), 'Asia/Tokyo')[0]).toBe('0001-01-01T00:00:00.000Z');
  expect(spanOf(new Day('9999-12-31'), 'America/Lima')[1]).toBe('9999-12-31T23:59:59.999Z');
});

it.each([
  ['2024-07-01', '2024-06-30T22:00:00.000Z'],
  ['2024-07-01 15:00', '2024-07-01T13:00:00.000Z'],
  ['2024-07-01T15:00Z', '2024-07-01T15:00Z'],
  ['2024-02-30', '2024-02-30'],
])('reads %s in Berlin as %s', (text, expected) => {
  expect(inZone(text, 'Europe/Berlin')).toBe(expected);
});

it.each([
  ['[today(), daysAgo(1), daysFromNow(2)]', ['2024-03-10', '2024-03-09', '2024-03-12']],
  ['timestamp(today())', '2024-03-10T05:00:00.000Z'],
  ['today() + duration("1h")', '2024-03-10T06:00:00.000Z'],
  ['today() + 0.5 == daysFromNow(0.5) && today() + 0.5 == "2024-03-10T16:00Z"', true],
  ['now() < today() + 1 && now() < "2024-03-11" && "2024-03-11T03:59Z" < today() + 1', true],
  ['timestamp("2024-03-10T05:00Z") in [today()]', true],
  ['(now() - today()).getHours()', 21],
  ['daysBetween(today(), now())', 0],
])('works out %s on an evening in New York', (source, expected) => {
  const scope = { now: new Date('2024-03-11T02:00:00Z'), timeZone: 'America/New_York' };
  expect(toJsonValue(evaluate(parseExpression(source), scope))).toEqual(expected);
});
