import { expect, it } from 'vitest';
import { parseLimit } from './limit.js';

it.each([
  ['5000', 5000, {}],
  ['off', Infinity, {}],
  [' 5000 , a = off,b=7, ', 5000, { a: Infinity, b: 7 }],
  ['a=7', undefined, { a: 7 }],
])('reads %j', (text, each, exceptions) => {
  expect(parseLimit(text)).toEqual({ each, exceptions: new Map(Object.entries(exceptions)) });
});

it.each(['0', '-1', '1.5', '1e6', '1,000', '10,500', 'a=', '=5', 'a=1,a=2', 'many'])(
  'refuses %j',
  (text) => {
    expect(parseLimit(text)).toBeUndefined();
  },
);
