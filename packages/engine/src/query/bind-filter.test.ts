import { parseFilter } from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { spell, TASK } from '../../test/support.js';
import { knownField } from '../model/object-model.js';
import { bindFilter } from './bind-filter.js';
import { ANY_CALENDAR } from './calendar.js';
import { storedTerm } from './term.js';

const termOf = (name) => storedTerm(knownField(TASK, name));
const bind = (where) => spell(bindFilter(parseFilter(where), termOf, ANY_CALENDAR));

it.each([
  [{}, 'true'],
  [{ title: 'a', size: 2 }, "(title = 'a' and size = 2)"],
  [{ $or: [{ done: true }, { $not: { size: 2 } }] }, '(done = 1 or not size = 2)'],
  [{ size: { $ne: 2 } }, 'not size = 2'],
  [{ size: { $in: [1, '2', null] } }, '(size in [1, 2] or size is null)'],
  [{ size: { $in: [] } }, 'false'],
  [{ size: { $nin: [] } }, 'true'],
  [{ size: { $gte: '1.5e2' } }, 'size >= 150'],
  [{ size: { $between: [1, 9] } }, '(size >= 1 and size <= 9)'],
  [{ done: 'no' }, 'done = 0'],
  [{ due: { $lt: '2024-03-10T23:00:00-02:00' } }, "due < '2024-03-10'"],
  [{ seen: { $gt: '2024-03-10' } }, "seen > '2024-03-10T23:59:59.999Z'"],
  [{ title: { $contains: '50%' } }, "title containsAnyCase '50%'"],
  [{ stage: { $startsWith: 'n' } }, "stage startsWith 'n'"],
  [{ agent: { $endsWith: '1' } }, "agent endsWith '1'"],
  [{ labels: 'red' }, "labels listHolds ['red']"],
  [{ labels: { $contains: 'red' } }, "labels listHolds ['red']"],
  [{ labels: { $null: true } }, "(labels = '[]' or labels is null)"],
  [{ extra: { $null: false } }, 'not extra is null'],
  [{ title: 'null' }, "title = 'null'"],
  [{ stage: 'null' }, "stage = 'null'"],
  [{ size: 'null' }, 'size is null'],
  [{ agent: 'null' }, 'agent is null'],
  [{ extra: 'null' }, 'extra is null'],
])('binds %j', (where, predicate) => {
  expect(bind(where)).toBe(predicate);
});

it.each([
  [{ size: 'many' }, 'In "$eq" on "size", the value must be a number.'],
  [{ due: '2024-02-30' }, 'the value must be a date such as 2024-03-10'],
  [{ size: { $gt: null } }, 'null and lists have no order'],
  [{ labels: { $gt: 'a' } }, 'null and lists have no order'],
  [{ size: { $in: 1 } }, 'the value must be a list'],
  [{ size: { $between: [1] } }, 'the value must be [lowest, highest]'],
  [{ size: { $null: 1 } }, 'the value must be true or false'],
  [{ size: { $contains: '1' } }, 'the field must hold text'],
  [{ due: { $startsWith: '2024' } }, 'the field must hold text'],
  [{ labels: { $startsWith: 'r' } }, 'the field must hold text'],
  [{ title: { $contains: 1 } }, 'the value must be text of at most'],
  [{ extra: 1 }, 'a json field can only be tested for null'],
])('refuses %j', (where, message) => {
  expect(() => bind(where)).toThrow(
    expect.objectContaining({ code: 'INVALID_FILTER', message: expect.stringContaining(message) }),
  );
});

it('bounds the values of all conditions together', () => {
  const most = { size: { $in: Array(LIMITS.filterValues).fill(1) } };
  expect(bind(most)).toMatch(/^size in \[1, 1/);
  expect(() => bind({ ...most, done: true })).toThrow('A filter holds at most');
});
