import { expect, it } from 'vitest';
import { spell, TASK } from '../../test/support.js';
import { knownField } from '../model/object-model.js';
import { afterCursor, encodeCursor } from './cursor.js';
import { storedTerm } from './term.js';

const keysOf = (sort) =>
  sort.split(',').map((key) => ({
    term: storedTerm(knownField(TASK, key.replace('-', ''))),
    descending: key.startsWith('-'),
  }));

it.each([
  ['id', ['r1'], ["id > 'r1'"]],
  ['-id', ['r1'], ["id < 'r1'"]],
  ['size,id', [5, 'r1'], ["(size = 5 and id > 'r1')", 'size > 5']],
  ['-size,id', [5, 'r1'], ["(size = 5 and id > 'r1')", 'size < 5', 'size is null']],
  ['size,id', [null, 'r1'], ["(size is null and id > 'r1')", 'not size is null']],
  ['-size,id', [null, 'r1'], ["(size is null and id > 'r1')"]],
  ['-created_at,-id', ['t', 'r1'], ["(created_at = 't' and id < 'r1')", "created_at < 't'"]],
  [
    'done,title,id',
    [0, 'é', 'r1'],
    ["(done = 0 and (title = 'é' and id > 'r1'))", "(done = 0 and title > 'é')", 'done > 0'],
  ],
])('goes on in the order %s after %j', (sort, values, ranges) => {
  const keys = keysOf(sort);
  expect(afterCursor(encodeCursor(keys, values), keys).map(spell)).toEqual(ranges);
});

it.each([
  ['another field', encodeCursor(keysOf('done,id'), [1, 'r1'])],
  ['another direction', encodeCursor(keysOf('-size,id'), [5, 'r1'])],
  ['too few values', encodeCursor(keysOf('size,id'), [5])],
  ['too many values', encodeCursor(keysOf('size,id'), [5, 'r1', null])],
  ['text for a number', encodeCursor(keysOf('size,id'), ['5', 'r1'])],
  ['an object for a value', encodeCursor(keysOf('size,id'), [5, {}])],
  ['no list', Buffer.from('{}').toString('base64url')],
  ['no JSON', 'nonsense'],
])('refuses a cursor with %s', (_, cursor) => {
  expect(() => afterCursor(cursor, keysOf('size,id'))).toThrow(
    expect.objectContaining({ code: 'INVALID_REQUEST' }),
  );
});
