import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { outcome } from '../../test/support.js';
import { acceptValue, columnTypeOf, decodeValue, encodeValue } from './field-values.js';

const options = [{ value: 'a', label: 'First' }];

it.each([
  ['text', null, null],
  ['text', '', ''],
  ['text', 1, '!invalid_type'],
  ['text', 'a\0', '!invalid_text'],
  ['text', '\uD83D', '!invalid_text'],
  ['email', '', null],
  ['email', 'mei@maple.example', 'mei@maple.example'],
  ['email', 'mei@maple', '!invalid_email'],
  ['url', 'https://maple.example', 'https://maple.example'],
  ['url', 'javascript:alert(1)', '!invalid_url'],
  ['phone', '+1 555', '+1 555'],
  ['phone', 'none', '!invalid_phone'],
  ['number', 0.1 + 0.2, 0.3],
  ['number', '1', '!invalid_type'],
  ['number', 999_999_999_999_999, 999_999_999_999_999],
  ['number', 1e15, '!max_digits'],
  ['number', 1 / 3, 1 / 3],
  ['boolean', false, false],
  ['boolean', 'true', '!invalid_type'],
  ['date', '', null],
  ['date', '2024-02-29', '2024-02-29'],
  ['date', '2023-02-29', '!invalid_type'],
  ['date', '2024-03-10T23:00:00-02:00', '2024-03-10'],
  ['datetime', '2024-03-10T13:45:00+01:00', '2024-03-10T12:45:00.000Z'],
  ['datetime', 1710078300000, '!invalid_type'],
  ['time', '09:30', '09:30:00'],
  ['time', '09:30:15.000', '09:30:15'],
  ['time', '09:30:15.5', '!invalid_type'],
  ['time', '24:00', '!invalid_type'],
  ['select', '', null],
  ['select', 'a', 'a'],
  ['select', 'First', '!invalid_option'],
  ['multiselect', ['a'], ['a']],
  ['multiselect', ['a', 'z'], '!invalid_option'],
  ['multiselect', 'a', '!invalid_type'],
  ['tags', ['z'], ['z']],
  ['tags', ['z', null], '!invalid_type'],
  ['tags', [''], '!invalid_type'],
  ['lookup', '', null],
  ['lookup', 'r1', 'r1'],
  ['lookup', { id: 'r1' }, '!invalid_type'],
  ['json', { a: [null] }, { a: [null] }],
])('a %s field, given %j, gives %j', (type, input, expected) => {
  expect(outcome(acceptValue(input, { type, options }))).toEqual(expected);
});

it.each([
  [{ type: 'text', maxLength: 2 }, '😀😀', '😀😀'],
  [{ type: 'text', maxLength: 2 }, 'abc', '!max_length'],
  [{ type: 'text', minLength: 2 }, 'ab', 'ab'],
  [{ type: 'text', minLength: 2 }, '😀', '!min_length'],
  [{ type: 'text', minLength: 2 }, '', ''],
  [{ type: 'number', min: 0, max: 0 }, 0, 0],
  [{ type: 'number', min: 0 }, -0.01, '!min_value'],
  [{ type: 'number', max: 0 }, 0.01, '!max_value'],
  [{ type: 'number', scale: 2 }, 1.01, 1.01],
  [{ type: 'number', scale: 2 }, 1.001, '!max_scale'],
  [{ type: 'number', scale: 0 }, 1e-7, '!max_scale'],
  [{ type: 'number', multiple: true, max: 5 }, [1, 6], '!max_value'],
])('within %j, %j gives %j', (field, input, expected) => {
  expect(outcome(acceptValue(input, field))).toEqual(expected);
});

it('bounds the length of a list', () => {
  const most = Array(LIMITS.records).fill('a');
  expect(acceptValue(most, { type: 'tags' })).toEqual(most);
  expect(outcome(acceptValue([...most, 'a'], { type: 'tags' }))).toBe('!max_items');
});

it.each([
  [{ type: 'text' }, 'a', 'text', 'a'],
  [{ type: 'currency' }, 1.5, 'number', 1.5],
  [{ type: 'toggle' }, true, 'boolean', 1],
  [{ type: 'boolean' }, false, 'boolean', 0],
  [{ type: 'date' }, '2024-03-10', 'key', '2024-03-10'],
  [{ type: 'user' }, 'u1', 'key', 'u1'],
  [{ type: 'user', multiple: true }, ['u1'], 'json', '["u1"]'],
  [{ type: 'json' }, 'a', 'json', '"a"'],
  [{ type: 'json' }, null, 'json', null],
])('stores for %j the value %j', (field, value, column, stored) => {
  expect(columnTypeOf(field)).toBe(column);
  expect(encodeValue(value, column)).toBe(stored);
  expect(decodeValue(stored, column)).toEqual(value);
});
