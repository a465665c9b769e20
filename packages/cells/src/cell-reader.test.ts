import { Fault } from '@objectsmith/engine';
import { FIELD_TYPES } from '@objectsmith/spec';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellReader } from './cell-reader.js';

const BAD = Symbol('refused');

function read(field, cell, spelling = {}) {
  const value = cellReader(typeof field === 'string' ? { type: field } : field, {
    isCsv: true,
    decimal: 'point',
    dateOrder: 'dmy',
    ...spelling,
  })(cell);
  return value instanceof Fault ? BAD : value;
}

const reads = (field, cases, spelling?) =>
  expect(cases.map(([cell]) => [cell, read(field, cell, spelling)])).toEqual(cases);

it('reads numbers as spreadsheets show them', () => {
  reads('number', [
    ['1,234.50', 1234.5],
    ['1 234.5', 1234.5],
    ["1'234.5", 1234.5],
    ['12,34,567', 1234567],
    ['$1,200', 1200],
    ['-$5', -5],
    ['$-5', -5],
    ['(1,200.00)', -1200],
    ['5-', -5],
    ['−5', -5],
    ['+.5', 0.5],
    ['1.5E+03', 1500],
    ['１２', 12],
    ['١٢', 12],
    ['12 EUR', 12],
    ['$ -', 0],
    ['-0', 0],
    ['N/A', null],
    ['1,23', BAD],
    ['1,200E+03', BAD],
    ['1.2.3', BAD],
    ['12 kg', BAD],
    ['5%', BAD],
    ['10²', BAD],
    ['0x10', BAD],
    ['1e999', BAD],
    ['#DIV/0!', BAD],
  ]);
  reads(
    'currency',
    [
      ['1.234,50', 1234.5],
      ['1\u202F234,50 €', 1234.5],
      ['12,-', 12],
      ['1.5', BAD],
    ],
    { decimal: 'comma' },
  );
  expect([read('percent', '12.5%'), read({ type: 'percent', max: 1 }, '12.5 %')]).toEqual([
    12.5, 0.125,
  ]);
});

it('reads dates in numbers and in words', () => {
  const spellings = ['2025-03-04', '2025/3/4', '20250304', '4.3.2025', '04/03/25', '4-Mar-25'];
  const words = ['March 4th, 2025', 'Tuesday, 4 March 2025', '4. März 2025', '4 de marzo de 2025'];
  const others = ['2025年3月4日', '45720', '2025-03-04 00:00:00'];
  reads(
    'date',
    [...spellings, ...words, ...others].map((cell) => [cell, '2025-03-04']),
  );
  reads(
    'date',
    ['30.02.2025', '0000-00-00', 'March 2025', '4/3', 'soon'].map((cell) => [cell, BAD]),
  );
  expect(read('date', '03/04/2025', { dateOrder: 'mdy' })).toBe('2025-03-04');
  expect(read('date', '25-03-04', { dateOrder: 'ymd' })).toBe('2025-03-04');
});

it("reads a timestamp in its own zone, or else in the import's", () => {
  reads(
    'datetime',
    [
      ['2024-03-10T23:30:00.123+02:00', '2024-03-10T21:30:00.123Z'],
      ['2024-03-10 23:30:00+02', '2024-03-10T21:30:00.000Z'],
      ['Sun, 10 Mar 2024 21:30:00 GMT', '2024-03-10T21:30:00.000Z'],
      ['1710106200', '2024-03-10T21:30:00.000Z'],
      ['10.03.2024 22:30', '2024-03-10T21:30:00.000Z'],
      ['10/07/2024 11:30 PM', '2024-07-10T21:30:00.000Z'],
      // The hour that is skipped, and the one that comes twice.
      ['2024-03-31 02:30', '2024-03-31T01:30:00.000Z'],
      ['2024-10-27 02:30', '2024-10-27T00:30:00.000Z'],
      ['2024-03-10 25:00', BAD],
      ['2024-03-10 10:00 CST', BAD],
    ],
    { timeZone: 'Europe/Paris' },
  );
});

it('reads times of day and truth values', () => {
  reads('time', [
    ['9:05', '09:05:00'],
    ['12:00 AM', '00:00:00'],
    ['1 pm', '13:00:00'],
    ['13h45', '13:45:00'],
    ['13:00 PM', BAD],
    ['0.50', BAD],
  ]);
  reads('boolean', [
    ...['TRUE', 'Yes', 'x', '1', 'WAHR', 'Sí'].map((cell) => [cell, true]),
    ...['false', 'N', '0', '0.0', 'Faux'].map((cell) => [cell, false]),
    ...['-1', '2', 'maybe'].map((cell) => [cell, BAD]),
    ['', null],
  ]);
});

it('reads options by value or label, and does not choose between two', () => {
  const options = [
    { value: 'a_plus', label: 'A+' },
    { value: 'a_minus', label: 'A-' },
    { value: 'wip', label: 'In progress, partly' },
    { value: 'old', label: 'Done' },
    { value: 'new', label: 'Done' },
  ];
  reads({ type: 'select', options }, [
    ['a+', 'a_plus'],
    ['a-', 'a_minus'],
    ['a', 'a'],
    ['WIP', 'wip'],
    ['Done', BAD],
  ]);
  reads({ type: 'multiselect', options }, [
    ['A+, A-', ['a_plus', 'a_minus']],
    ['In progress, partly', ['wip']],
    ['in progress, partly; old', ['wip', 'old']],
    ['["old"]', ['old']],
  ]);
});

it('leaves text as it is', () => {
  reads('text', [
    ...['007', 'N/A', 'null', '1,5', "'tis"].map((cell) => [cell, cell]),
    ['="007"', '007'],
    ["'=1+1", '=1+1'],
  ]);
  expect(read('text', "'=1+1", { isCsv: false })).toBe("'=1+1");
});

it('reads back any number that a locale formats', () => {
  const locales = {
    en: 'point',
    'en-IN': 'point',
    'de-CH': 'point',
    de: 'comma',
    fr: 'comma',
    sv: 'comma',
  };
  const formats = Object.entries(locales).flatMap(([locale, decimal]) =>
    [{}, { style: 'currency', currency: 'EUR', currencySign: 'accounting' }].map((style) => ({
      format: new Intl.NumberFormat(locale, style),
      decimal,
    })),
  );
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...formats), (cents, { format, decimal }) => {
      expect(read('currency', format.format(cents / 100), { decimal })).toBe(cents / 100);
    }),
    { seed: 30, numRuns: 1000 },
  );
});

it('gives a value or a fault for any cell, and never throws', () => {
  const pieces = [
    ...'0129-+.,:/ T%$()[]{}"\'=e\0\uD800',
    '2024',
    '31',
    'Mar',
    'pm',
    'Z',
    '__proto__',
  ];
  const cell = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join('')),
    fc.stringMatching(/^\d{1,5}[-./]\d\d?[-./]\d{1,4}( \d\d?:\d\d([+-]\d{1,4})?)?$/),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const timeZone = 'Pacific/Auckland';
  fc.assert(
    fc.property(cell, fc.boolean(), fc.boolean(), (value, multiple, isCsv) => {
      for (const type of FIELD_TYPES) {
        expect(read({ type, multiple }, value, { isCsv, timeZone })).not.toBeUndefined();
      }
    }),
    { seed: 31, numRuns: 500 },
  );
});

// A pattern that backtracks would take hours over these, and the test would time out.
it.each([' ', '1', "'", ', ', '1,', '[', 'a '])('gets through a long cell of %j', (piece) => {
  const cell = `${piece.repeat(200_000)}!`;
  for (const type of ['number', 'date', 'datetime', 'time', 'boolean']) {
    expect(read(type, cell)).toBe(BAD);
  }
  for (const type of ['text', 'json', 'tags', 'select', 'lookup']) {
    expect(read({ type, options: [{ value: 'a' }] }, cell)).not.toBeNull();
  }
});
