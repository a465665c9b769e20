import { expect, it } from 'vitest';
import { wordsOfBody } from './words-of-body.js';

it.each([
  ['row.total + row?.default', { keys: ['total', 'default'] }],
  ['const { cap, used: spent, left = 0 } = row', { keys: ['cap', 'used', 'left'] }],
  ['rows.map(first, second, [third, fourth]) // row.total', { keys: [] }],
  ['`over ${row.cap}` + /"/.test("open")', { keys: ['cap'], texts: ['over ', '', 'open'] }],
  ['ctx.input?.size.toFixed(1).length', { paths: ['input', 'input.size', 'input.size.toFixed()'] }],
  ['ctx.api.object("a"); api.object(`b`); api.object("c" + d)', { objects: ['a', 'b'] }],
  ['row.total + (', { keys: [] }],
])('reads %s', (source, expected) => {
  const words = Object.entries(wordsOfBody({ language: 'js', source }));
  expect(Object.fromEntries(words.map(([kind, all]) => [kind, [...all]]))).toMatchObject(expected);
});
