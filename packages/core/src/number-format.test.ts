import { expect, it } from 'vitest';
import { NumberFormat } from './number-format.js';

const day = new Date('2031-04-09');

it.each([
  [undefined, '0012', ''],
  ['PR-{YYYY}-{000}', 'PR-2031-012', 'Y2031'],
  ['{0}/{YY}', '12/31', 'Y31'],
  ['{YYYYMMDD}{0000}', '203104090012', 'D09M04Y2031'],
  ['($&) {000}{MM}.{YYYY}', '($&) 01204.2031', 'M04Y2031'],
  ['{team}-{00}', '{team}-12', ''],
])('writes %s as %s, and reads that back', (source, text, series) => {
  const format = new NumberFormat(source);
  expect([format.write(day, 12), format.seriesOn(day)]).toEqual([text, series]);
  expect(format.read(text)).toEqual({ series, count: 12, isExact: true });
});

it.each([
  ['INV-412', { series: '', count: 412, isExact: false }],
  ['INV-12345', { series: '', count: 12_345, isExact: true }],
  ['INV-1234567890', undefined],
  ['INV-0412b', undefined],
  [412, undefined],
])('reads %s', (value, expected) => {
  expect(new NumberFormat('INV-{0000}').read(value)).toEqual(expected);
});

it.each([
  ['{yyyy}-{00}', ['{yyyy}']],
  ['{00}-{000}', ['{000}']],
  ['{YYYY-{00}{}', ['{YYYY-', '{}']],
  ['{YYYY}{MM}{00}', []],
])('finds what is no token in %s', (source, unknown) => {
  expect(new NumberFormat(source).unknown).toEqual(unknown);
});
