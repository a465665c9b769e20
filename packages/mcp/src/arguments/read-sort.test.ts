import { expect, it } from 'vitest';
import { readSort } from './read-sort.js';

it.each([
  ['-due, firm.name'],
  ['due DESC, firm.name ASC'],
  ['due:desc,+firm.name'],
  ['due:month desc, firm.name'],
  [{ 'due:year': 'desc', 'firm.name': 'asc' }],
  [['-due', 'firm.name']],
  [[['due', 'desc'], ['firm.name']]],
  [{ due: -1, 'firm.name': 1 }],
  [[{ due: 'descending' }, { 'firm.name': 'asc' }]],
  [[{ field: 'due', direction: 'desc' }, { field: 'firm.name' }]],
])('reads %j', (given) => expect(readSort(given)).toBe('-due,firm.name'));

it.each([['count(*)'], [{ due: 'down' }], [{ field: 'due', descending: true }]])(
  'refuses %j',
  (given) => {
    expect(() => readSort(given)).toThrow(/is not a sort\. Write/);
  },
);
