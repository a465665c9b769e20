import { expect, it } from 'vitest';
import { parseJson } from './parse-json.js';

const parse = (text, mode?) => parseJson(text, 'It', 'INVALID_REQUEST', mode);

it.each([
  '9007199254740991',
  '-45.471548505146174',
  '0.10000000000000001',
  '1e21',
  '1.50000000000000000000',
  '0.0e-5',
])('takes %s, which loses nothing', (text) => expect(parse(`[${text}]`)).toEqual([Number(text)]));

it.each([
  '820982911946154508',
  '820982911946154496',
  '-9007199254740993',
  '0.12345678901234567890123',
  '1e-400',
])('refuses %s, or keeps it as text', (number) => {
  const text = `{"a":[1,${number}],"${number}":"\\"${number}","b":${number}}`;
  expect(() => parse(text)).toThrow(`It holds the number ${number}, which would lose digits.`);
  expect(parse(text, 'text')).toEqual({ a: [1, number], [number]: `"${number}`, b: number });
});
