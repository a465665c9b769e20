import { expect, it } from 'vitest';
import { conditionsIn } from './filter-conditions.js';

const offer = (field) => ({ due: ['after'], amount: ['greater_than'] })[field] ?? [];

it('reads a filter as conditions, in the words of each field', () => {
  const filter = {
    due: { $gt: '{today}', $ne: null },
    $and: [{ amount: { $gt: 1 } }, { amount: 5 }],
  };
  expect(conditionsIn(filter, offer)).toEqual([
    { field: 'due', operator: 'after', value: '{today}' },
    { field: 'due', operator: 'is_not_empty' },
    { field: 'amount', operator: 'greater_than', value: 1 },
    { field: 'amount', operator: 'equals', value: 5 },
  ]);
});

it.each([
  [{ amount: 1, $or: [{ amount: 2 }] }],
  [{ amount: { $between: [1, 2] } }],
  [{ lines: { $some: {} } }],
  [{ unknown: 1 }],
  [['amount', '>', 1]],
])('leaves %j alone, since a list would lose a part of it', (filter) => {
  expect(conditionsIn(filter, offer)).toBeUndefined();
});
