import { expect, it } from 'vitest';
import { readJson } from './read-json.js';

it.each(['[9007199254740992, 1.50, 1e21, -0]', '0.10000000000000001', '"\\"820982911946154508"'])(
  'reads %s as it is',
  (text) => {
    expect(readJson(text, 'values')).toEqual(JSON.parse(text));
    expect(readJson(text, 'metadata')).toEqual(JSON.parse(text));
  },
);

it.each([
  ['820982911946154508', '820982911946154508'],
  ['-9007199254740993', '-9007199254740993'],
  ['1e400', '1e400'],
  ['0.12345678901234567890123', '0.12345678901234567890123'],
])('refuses %s among values, and takes it in metadata', (number, kept) => {
  const text = `{"a\\\\": [${number}]}`;
  expect(() => readJson(text, 'values')).toThrow(`The number ${number} would lose digits.`);
  expect(readJson(text, 'metadata')).toEqual({ 'a\\': [kept] });
});
