import { expect, it } from 'vitest';
import { completionsAt } from './completions.js';

const words = [
  { name: 'amount', label: 'Total' },
  { name: 'record.due', label: 'Deadline' },
  { name: 'firm.due', label: 'Firm › Due', isPath: true },
];

it.each([
  ['1 + am', false, 4, ['amount']],
  ['tot', false, 0, ['amount']],
  ['du', false, 0, ['record.due']],
  ['amount', false, 0, []],
  ['fir', false, 0, []],
  ['firm.', false, 0, ['firm.due']],
  ['x == "am', false, 6, []],
  ['x == "a" && am', false, 12, ['amount']],
  ['I am', true, 4, []],
  ["It's {", true, 6, ['amount', 'record.due']],
  ['Due {record.d', true, 5, ['record.due']],
])('completes %j', (before, isTemplate, start, names) => {
  const found = completionsAt(before, words, isTemplate);
  expect([found.start, found.matches.map(({ name }) => name)]).toEqual([start, names]);
});
