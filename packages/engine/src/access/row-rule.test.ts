import { parseExpression } from '@objectsmith/core';
import { expect, it } from 'vitest';
import { spell, TASK } from '../../test/support.js';
import { TrueTerms } from '../query/true-terms.js';
import { compileRowRule } from './row-rule.js';

const VIEWPOINT = {
  user: { id: 'u1', email: null, name: 'Mei', organization_id: 'o1', positions: ['lead', 'hr'] },
  now: new Date('2024-03-10T13:45:00Z'),
  timeZone: 'UTC',
};

const TERMS = new TrueTerms({ find: () => undefined }, 'o1');

const compile = (rule) => spell(compileRowRule(parseExpression(rule), TASK, VIEWPOINT, TERMS));

it.each([
  ['agent == current_user.id', "agent = 'u1'"],
  ['agent != current_user.id', "not agent = 'u1'"],
  ['title == current_user.email', "(title = '' or title is null)"],
  ['title > current_user.email', 'false'],
  ['size >= 2 + 3', 'size >= 5'],
  ['5 < size', 'size > 5'],
  ['5 >= size', 'size <= 5'],
  ['done', 'done = 1'],
  ['!done', 'not done = 1'],
  ['done == false', 'done = 0'],
  ['has(record.title)', "not (title = '' or title is null)"],
  ['isBlank(title)', "(title = '' or title is null)"],
  ['isBlank(size)', 'size is null'],
  ['title.startsWith(current_user.name)', "title startsWith 'Mei'"],
  ['title.contains(current_user.email)', 'false'],
  ['stage in current_user.positions', "stage in ['lead', 'hr']"],
  ['stage in []', 'false'],
  ['"red" in labels', "labels listHolds ['red']"],
  ['current_user.email in labels', 'false'],
  [
    'title == note',
    "(title = note or ((title = '' or title is null) and (note = '' or note is null)))",
  ],
  ['title < note', 'title < note'],
  ['due <= today()', "due <= '2024-03-10'"],
  ['due < now()', "due < '2024-03-10T13:45:00.000Z'"],
  ['seen > "2024-03-10"', "seen > '2024-03-10T00:00:00.000Z'"],
  ['done && size > 1 || agent == "u2"', "((done = 1 and size > 1) or agent = 'u2')"],
  ['done ? size > 1 : size > 9', '((done = 1 and size > 1) or (not done = 1 and size > 9))'],
  ['"lead" in current_user.positions || done', 'true'],
  ['"ceo" in current_user.positions || done', 'done = 1'],
  ['"ceo" in current_user.positions && done', 'false'],
])('compiles %s', (rule, predicate) => {
  expect(compile(rule)).toBe(predicate);
});

it.each([
  'twice > 2',
  'extra == 1',
  'size + 1 > 2',
  'labels == "red"',
  '"a" in title',
  'title in labels',
  'title.contains(note)',
  'due < seen',
])('refuses %s, which SQL cannot do', (rule) => {
  expect(() => compile(rule)).toThrow('This condition runs as SQL.');
});

it.each([
  ['size == "1"', '"size" is a number field'],
  ['title == 1', '"title" is a text field'],
  ['title', '"title" is a text field'],
  ['size.startsWith("1")', '"size" is a number field'],
  ['title == size', '"size" is a number field'],
])('refuses %s, which mixes types', (rule, message) => {
  expect(() => compile(rule)).toThrow(`${message}, and is tested as another type.`);
});
