import { expect, it } from 'vitest';
import { fromPairs, readValue, toFilter, toPairs } from './pairs.js';

it('gives a filter back as it was, also the parts that have no rows of their own', () => {
  const filter = {
    id: '{record.id}',
    due: { $gt: 1, $lt: 9 },
    $or: [{ a: 1 }],
    at: { dialect: 'cel', source: 'now()' },
  };
  expect(toPairs(filter, true)).toHaveLength(5);
  expect(fromPairs([...toPairs(filter, true), { key: '', operator: '$eq', value: '' }])).toEqual(
    filter,
  );
});

it('keeps two tests of one kind on one field', () => {
  const rows = ['keep', 'done'].map((value) => ({ key: 'stage', operator: '$ne', value }));
  expect(toFilter(rows)).toEqual({
    $and: [{ stage: { $ne: 'keep' } }, { stage: { $ne: 'done' } }],
  });
  expect(toPairs(toFilter(rows), true)).toEqual(rows);
});

it.each([
  ['5', 5],
  ['true', true],
  ['[1]', [1]],
  ['[820982911946154508]', ['820982911946154508']],
  ['{record.id}', '{record.id}'],
  ['1.', '1.'],
  ['1.0', '1.0'],
  ['"a"', '"a"'],
  ['820982911946154508', '820982911946154508'],
])('reads %s', (text, value) => expect(readValue(text)).toEqual(value));
