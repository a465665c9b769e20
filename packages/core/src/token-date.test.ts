import { parseDateToken, unknownDateToken } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { toJsonValue } from './expression/values.js';
import { tokenDate } from './token-date.js';

// In Auckland it is Monday, 31 March.
const now = new Date('2031-03-30T20:30:00Z');
const dateOf = (text, timeZone = 'Pacific/Auckland') =>
  tokenDate(parseDateToken(text), { now, timeZone });

it.each([
  ['{today}', '2031-03-31'],
  ['{yesterday}', '2031-03-30'],
  ['{tomorrow}', '2031-04-01'],
  ['{now}', '2031-03-30T20:30:00.000Z'],
  ['{45_minutes_ago}', '2031-03-30T19:45:00.000Z'],
  ['{1_hour_from_now}', '2031-03-30T21:30:00.000Z'],
  ['{3_days_ago}', '2031-03-28'],
  ['{2_weeks_from_now}', '2031-04-14'],
  ['{1_month_ago}', '2031-02-28'],
  ['{11_months_from_now}', '2032-02-29'],
  ['{1_quarter_from_now}', '2031-06-30'],
  ['{2_years_ago}', '2029-03-31'],
  ['{current_week_start}', '2031-03-31'],
  ['{current_week_end}', '2031-04-06'],
  ['{last_week_start}', '2031-03-24'],
  ['{last_month_end}', '2031-02-28'],
  ['{next_month_end}', '2031-04-30'],
  ['{current_quarter_start}', '2031-01-01'],
  ['{last_quarter_start}', '2030-10-01'],
  ['{next_quarter_end}', '2031-06-30'],
  ['{last_year_end}', '2030-12-31'],
  ['{next_year_start}', '2032-01-01'],
])('takes %s for %s', (text, expected) => {
  expect(toJsonValue(dateOf(text))).toBe(expected);
});

it('counts a Sunday to the week before it', () => {
  expect(toJsonValue(dateOf('{current_week_start}', 'UTC'))).toBe('2031-03-24');
});

it.each(['{3000_years_ago}', '{999999_years_from_now}'])('has no date for %s', (text) => {
  expect(dateOf(text)).toBeUndefined();
});

it.each([
  ['todya', '{today}'],
  ['3_day_agoo', '{3_days_ago}'],
  ['curent_month_start', '{current_month_start}'],
  ['constructor', 'Use one such as'],
])('knows no {%s}', (word, hint) => {
  expect(parseDateToken(`{${word}}`)).toBeUndefined();
  expect(unknownDateToken(word)).toContain(hint);
});
