import { expect, it } from 'vitest';
import { optionRenames } from './option-renames.js';

/** Options as "value" or "value<former,former". */
const select = (text) => ({
  type: 'select',
  options: text.split(' ').map((option) => {
    const [value, formers] = option.split('<');
    return { value, renamedFrom: formers?.split(',') };
  }),
});
const renames = (before, after, goesBack) =>
  [...optionRenames(select(before), select(after), goesBack)]
    .map((pair) => pair.join('>'))
    .join(' ');

it.each([
  ['a rename', 'a', 'b<a', 'a>b'],
  ['one that has been followed', 'b<a', 'b<a', ''],
  ['one whose old value is in use again', 'b<a a', 'b<a a', ''],
  ['a second merge of that value', 'b<a a', 'b<a', 'a>b b>b'],
  ['a skipped release', 'a', 'c<a,b', 'a>c'],
  ['a second rename beside a value that is in use again', 'b<a a', 'c<a,b a', 'b>c'],
  ['a merge into a new value', 'a b', 'c<a,b', 'a>c b>c'],
  ['a swap', 'a b', 'a<b b<a', 'b>a a>b'],
  ['a swap that has been followed', 'a<b b<a', 'a<b b<a', ''],
  ['a swap back', 'a<b b<a', 'a<a,b b<b,a', 'b>a a>b'],
  ['no removal', 'b<a', 'a', ''],
])('follows %s', (_, before, after, expected) => {
  expect(renames(before, after, false)).toBe(expected);
});

it.each([
  ['a rename', 'b<a', 'a', 'b>a'],
  ['a merge, to the first value', 'c<a,b', 'a b', 'c>a'],
  ['no merge into a value that was there', 'b<a', 'a b', ''],
  ['a swap', 'a<b b<a', 'a b', 'a>b b>a'],
])('going back, takes back %s', (_, before, after, expected) => {
  expect(renames(before, after, true)).toBe(expected);
});
