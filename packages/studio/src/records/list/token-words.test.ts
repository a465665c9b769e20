import { expect, test } from 'vitest';
import { tokenWords } from './token-words.js';

test.each([
  ['today', 'today'],
  ['yesterday', 'yesterday'],
  ['now', 'now'],
  ['1_days_ago', '1 day ago'],
  ['2_weeks_from_now', 'in 2 weeks'],
  ['last_month_end', 'last month end'],
  ['current_quarter_start', 'this quarter start'],
  ['3_moons_ago', '3 moons ago'],
])('{%s} is "%s"', (token, words) => {
  expect(tokenWords(token)).toBe(words);
});
