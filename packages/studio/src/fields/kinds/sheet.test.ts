import { expect, it, vi } from 'vitest';
import { emptyCell, sheetOf, typedInto, valueOfSheet } from './sheet.js';

it.each([
  ['object', { zip: '10115', floor: 2, note: '', gone: null, deep: { a: [1] }, constructor: 1 }],
  ['list', [{ a: '1', b: true }, {}, { c: null }]],
  ['map', { en: { title: 'Hi' }, de: { size: 1 } }],
])('gives back an untouched %s as it was', (structure, value) => {
  expect(valueOfSheet(sheetOf(value, structure), structure)).toEqual(value);
});

it.each([
  ['12', 12],
  ['true', true],
  ['[1]', [1]],
  ['007', '007'],
  ['12345678901234567890', '12345678901234567890'],
  ['"12"', '12'],
  ['', undefined],
])('reads %j as %j', (text, value) => {
  expect(typedInto(emptyCell(), text).value).toEqual(value);
});

it.each([
  ['en', [1.234, '1,234']],
  ['de-CH', [1.234, '1,234']],
  ['ar-EG', [1.234, '1,234']],
  ['de', ['1.234', 1.234]],
  ['fr', ['1.234', 1.234]],
])('in %s, reads only the decimal mark as part of a number', async (LOCALE, values) => {
  vi.resetModules();
  vi.doMock('../../words/language.js', () => ({ LOCALE, LANGUAGE: 'en' }));
  const own = await import('./sheet.js');
  vi.doUnmock('../../words/language.js');
  const texts = ['192.168.100.200', '1,234,567', '1\u202f234,5'];
  const read = (text) => own.typedInto(emptyCell(), text).value;
  expect(['1.234', '1,234', ...texts].map(read)).toEqual([...values, ...texts]);
});

it('keeps digits as text in a column of texts', () => {
  const { rows } = sheetOf([{ zip: '10115' }, {}], 'list');
  expect(rows.map(({ cells }) => typedInto(cells[0], '20095').value)).toEqual(['20095', '20095']);
});

it('leaves what is very large to the JSON editor', () => {
  expect(sheetOf(Array(2001).fill({ a: 1 }), 'list')).toBeUndefined();
});
