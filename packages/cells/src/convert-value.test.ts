import { Fault } from '@objectsmith/engine';
import { expect, it } from 'vitest';
import { convertValue } from './convert-value.js';
import { Habits } from './stored-text.js';

const outcome = (result) => (result instanceof Fault ? `!${result.code}` : result);

const options = [
  { value: 'a', label: 'b' },
  { value: 'b', label: 'Second' },
];

it.each([
  ['text', 'number', null, null],
  ['text', 'number', ' 1.50 ', 1.5],
  ['text', 'number', '  ', null],
  ['text', 'number', '1,5', 1.5],
  ['text', 'number', '1.234', 1.234],
  ['text', 'number', '1,234', '!ambiguous_text'],
  ['text', 'number', '(€1,234.50)', -1234.5],
  ['text', 'number', 'n/a', null],
  ['text', 'percent', '12 %', 12],
  ['text', 'number', '0x10', '!invalid_type'],
  ['text', 'number', '12345678901234567', '!max_scale'],
  ['boolean', 'number', true, 1],
  ['number', 'boolean', 0, false],
  ['number', 'boolean', 2, '!invalid_type'],
  ['text', 'boolean', 'YES', true],
  ['number', 'text', 1.5, '1.5'],
  ['boolean', 'text', false, 'false'],
  ['textarea', 'text', ' a ', ' a '],
  ['text', 'email', '', null],
  ['datetime', 'date', '2024-03-10T23:59:00.000Z', '2024-03-10'],
  ['date', 'datetime', '2024-03-10', '2024-03-10T00:00:00.000Z'],
  ['text', 'date', '10/03/2024', '!ambiguous_text'],
  ['text', 'date', '25/03/2024', '2024-03-25'],
  ['text', 'date', '10.03.2024', '2024-03-10'],
  ['text', 'date', '10 March 2024', '2024-03-10'],
  ['number', 'date', 45000, '!invalid_type'],
  ['text', 'tags', 'x, y', ['x', 'y']],
  ['text', 'time', ' 09:30', '09:30:00'],
  ['text', 'select', 'b', 'b'],
  ['text', 'select', ' second ', 'b'],
  ['text', 'select', 'A', 'a'],
  ['number', 'lookup', 7, '7'],
  ['select', 'multiselect', 'a', ['a']],
  ['text', 'tags', ' ', null],
  ['tags', 'multiselect', ['Second', ' '], ['b']],
  ['tags', 'multiselect', [], []],
  ['multiselect', 'select', [], null],
  ['multiselect', 'select', ['a'], 'a'],
  ['multiselect', 'select', ['a', 'b'], '!several_values'],
  ['tags', 'text', ['x', 'y'], 'x, y'],
  ['tags', 'json', ['x'], ['x']],
  ['text', 'json', '{"a":1}', { a: 1 }],
  ['text', 'json', 'words', 'words'],
  ['json', 'text', { a: 1 }, '{"a":1}'],
  ['json', 'text', ['x', 'y'], '["x","y"]'],
  ['json', 'tags', ['x', null, 2], ['x', '2']],
])('turns a %s into a %s: %j gives %j', (from, to, value, expected) => {
  expect(outcome(convertValue(value, { type: from }, { type: to, options }))).toEqual(expected);
});

it.each([
  [{ type: 'number', max: 1 }, '5', 5],
  [{ type: 'text', maxLength: 1 }, 'long', 'long'],
  [{ type: 'select', options }, 'other', 'other'],
])('leaves the bounds of %j to be checked later', (to, value, expected) => {
  expect(convertValue(value, { type: 'text' }, to)).toBe(expected);
});

it.each([
  ['number', '1.234', ['2,5'], 1234],
  ['number', '1,234', ['2.5'], 1234],
  ['number', '1,234', ['2,5'], 1.234],
  ['number', '1.234', ['2,5', '2.5'], '!ambiguous_text'],
  ['number', '€5', ['$7'], '!several_currencies'],
  ['date', '03/04/2024', ['25/04/2024'], '2024-04-03'],
  ['date', '03/04/2024', ['04/25/2024'], '2024-03-04'],
  ['date', '03/04/2024', ['2024-04-25'], '!ambiguous_text'],
])('reads the %s %j beside %j as %j', (type, text, others, expected) => {
  const [field, habits] = [{ type }, new Habits()];
  for (const each of [text, ...others]) habits.note(each, field);
  expect(outcome(convertValue(text, { type: 'text' }, field, () => habits))).toEqual(expected);
});
