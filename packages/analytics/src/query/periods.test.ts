import { Day, utcDay } from '@objectsmith/core';
import { expect, it } from 'vitest';
import { boundsOn } from './bounds.js';
import { Comparison } from './comparison.js';
import { conditionsIn } from './conditions.js';
import { periodDays, periodName, periodsOver } from './periods.js';

const span = (from, to) => ({ from: new Day(from), to: new Day(to) });
const days = (found) => found && [utcDay(found.from), utcDay(found.to)];

it.each([
  ['2020-12-28', 'week', '2020-W53', '2021-01-03'],
  ['2024-12-30', 'week', '2025-W01', '2025-01-05'],
  ['0001-01-01', 'week', '0001-W01', '0001-01-07'],
  ['9999-12-27', 'week', '9999-W52', '9999-12-31'],
  ['2032-02-01', 'month', '2032-02', '2032-02-29'],
  ['2031-10-01', 'quarter', '2031-Q4', '2031-12-31'],
  ['2031-01-01', 'year', '2031', '2031-12-31'],
])('names the bucket from %s, a %s, %s', (from, unit, name, to) => {
  expect(periodName(new Day(from), unit)).toBe(name);
  expect(periodDays(new Day(from), unit)).toEqual({ from, to });
});

it('lists no periods rather than some of them', () => {
  expect(periodsOver(span('2031-02-15', '2031-04-01'), 'month')).toHaveLength(3);
  expect(periodsOver(span('2001-01-01', '2031-01-01'), 'day')).toBeUndefined();
});

it.each([
  ['previousPeriod', '2031-03-01', '2031-03-31', '2031-02-01', '2031-02-28'],
  ['previousPeriod', '2031-04-01', '2031-06-30', '2031-01-01', '2031-03-31'],
  ['previousPeriod', '2031-03-01', '2031-03-10', '2031-02-19', '2031-02-28'],
  ['previousYear', '2033-02-01', '2033-02-28', '2032-02-01', '2032-02-29'],
  ['previousYear', '2032-02-29', '2032-03-02', '2031-03-01', '2031-03-02'],
  ['previousYear', '2032-02-29', '2032-02-29', '2031-02-28', '2031-02-28'],
  ['previousYear', '2033-02-28', '2033-02-28', '2032-02-28', '2032-02-28'],
  ['previousYear', '2033-02-22', '2033-02-28', '2032-02-22', '2032-02-28'],
  ['previousYear', '2032-02-23', '2032-02-29', '2031-02-23', '2031-02-28'],
])('takes for the %s of %s to %s the days %s to %s', (kind, from, to, ...earlier) => {
  expect(days(new Comparison(span(from, to), kind).earlier)).toEqual(earlier);
});

it('compares a day with one day at most', () => {
  const steps = (from, to) => new Comparison(span(from, to), 'previousPeriod').steps('day');
  expect(steps('2031-02-01', '2031-02-28').slice(-2)).toEqual([
    ['2031-01-28', '2031-02-28'],
    ['2031-01-29', null],
  ]);
  expect(steps('2031-03-01', '2031-03-31').slice(27, 29)).toEqual([
    ['2031-02-28', '2031-03-28'],
    ['2031-03-01', '2031-03-29'],
  ]);
});

it.each([
  [{ $gt: '2031-03-01', $lt: '2031-03-09' }, ['2031-03-02', '2031-03-08'], true],
  [{ $between: ['{current_month_start}', '{today}'] }, ['2031-04-01', '2031-04-01'], true],
  [
    { $gte: '2031-02-28T23:00:00Z', $lte: '2031-03-09T23:59:59' },
    ['2031-03-01', '2031-03-09'],
    true,
  ],
  [{ $gte: '2031-03-01', $lt: '2031-03-09T12:00:00Z' }, ['2031-03-01', '2031-03-09'], false],
  [
    { $between: ['2031-01-01', '2031-12-31'], $gte: '2031-06-01' },
    ['2031-06-01', '2031-12-31'],
    true,
  ],
  [{ $gte: '2031-03-01' }, undefined, true],
])('reads the days of %j', (at, expected, isWhole) => {
  const conditions = conditionsIn({ at }, { field: (name) => name, value: (value) => value });
  const clock = { now: new Date('2031-03-31T22:30:00Z'), timeZone: 'Europe/Berlin' };
  const bounds = boundsOn('at', conditions, clock);
  expect([days(bounds.span), bounds.isWhole]).toEqual([expected, isWhole]);
});
