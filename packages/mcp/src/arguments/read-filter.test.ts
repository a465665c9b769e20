import { expect, it } from 'vitest';
import { readFilter } from './read-filter.js';

const OPEN = { status: { $eq: 'open' } };
const BIG = { size: { $gt: 5 } };

it.each([
  [{ status: 'open' }, { status: 'open' }],
  [{ status: null }, { status: null }],
  [{ status: ['a', 'b'] }, { status: { $in: ['a', 'b'] } }],
  [{ status: { _eq: 'open' }, size: { '>': 5 } }, { $and: [OPEN, BIG] }],
  [{ size: { gt: 5, lte: 9 } }, { $and: [BIG, { size: { $lte: 9 } }] }],
  [{ OR: [{ status: { equals: 'open' } }, ['size', '>', 5]] }, { $or: [OPEN, BIG] }],
  [['or', OPEN, BIG], { $or: [OPEN, BIG] }],
  [[{ field: 'status', operator: 'equals', value: 'open' }], { $and: [OPEN] }],
  [{ field: 'due', op: 'is_null' }, { due: { $null: true } }],
  [['due', 'is not null'], { due: { $null: false } }],
  [{ due: { $exists: false } }, { due: { $null: true } }],
  [['status', 'not in', ['a']], { status: { $nin: ['a'] } }],
  [{ status: { not: 'open' } }, { $not: { status: 'open' } }],
  [{ NOT: OPEN }, { $not: OPEN }],
  [{ name: { starts_with: 'A' } }, { name: { $startsWith: 'A' } }],
  [{ name: { $ilike: '%ac%' } }, { name: { $contains: 'ac' } }],
  [{ note: { some: { size: { gt: 5 } } } }, { note: { $some: BIG } }],
])('reads %j', (given, filter) => expect(readFilter(given)).toEqual(filter));

it.each([
  { or: 'gold' },
  { not: { $eq: 1 } },
  { name: { $like: 'a%b' } },
  { name: { $regex: '^a' } },
  { name: {} },
  { $nor: [] },
])('leaves %j for the engine to judge', (given) => expect(readFilter(given)).toEqual(given));

it.each([
  ["status = 'open'"],
  [7],
  [['size', '>']],
  [['size', 'between', 1, 2]],
  [{ $or: [null] }],
])('refuses %j', (given) => {
  expect(() => readFilter(given)).toThrow(expect.objectContaining({ code: 'INVALID_FILTER' }));
});
