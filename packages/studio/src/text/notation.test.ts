import { expect, test } from 'vitest';
import { Notation } from './notation.js';

test.each([
  ['de', '1.234,5', '1234.5'],
  ['de', '1234,5', '1234.5'],
  ['de', '1.234', '1234'],
  ['de', '1,234', '1.234'],
  ['de', ' -,5 ', '-0.5'],
  ['de', '1 234 567', '1234567'],
  ['de', '1,5e3', '1.5e3'],
  ['de', '1.5', undefined],
  ['de', '0.123', undefined],
  ['de', '1234.567', undefined],
  ['de', '1,234.5', undefined],
  ['de', '1,234,567', undefined],
  ['de-AT', '1.234,5', '1234.5'],
  ['de-CH', "1'234.5", '1234.5'],
  ['de-CH', '1’234.5', '1234.5'],
  ['de-CH', '1,234', undefined],
  ['en', '1,234.5', '1234.5'],
  ['en', '1.', '1'],
  ['en', '1,5', undefined],
  ['en', '1.234,5', undefined],
  ['en', '12 kg', undefined],
  ['en', '0x10', undefined],
  ['de', '10²', undefined],
  ['en', '--1', undefined],
  ['en', '-', undefined],
  ['en-IN', '12,34,567', '1234567'],
  ['fr', '1\u202f234,5', '1234.5'],
  ['fr', '1.234', undefined],
  ['sv', '−1,5', '-1.5'],
  ['ja', '１２．５', '12.5'],
  ['ar-EG', '١٬٢٣٤٫٥', '1234.5'],
])('in %s, "%s" is %s', (locale, text, plain) => {
  expect(new Notation(locale).read(text)).toBe(plain);
});

test.each([
  'en',
  'en-IN',
  'de',
  'de-CH',
  'de-AT',
  'es',
  'fr',
  'pt-BR',
  'ru',
  'bn',
  'zh-CN',
  'ar-EG',
  'fa',
  'he',
])('what %s shows or writes reads back as the same number', (locale) => {
  const notation = new Notation(locale);
  for (const value of [0, 1.234, 1234, -1234567.125, 0.001, 1e21]) {
    for (const text of [notation.write(value), value.toLocaleString(locale)]) {
      expect(Number(notation.read(text))).toBe(value);
    }
  }
});
