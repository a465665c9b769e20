import { expect, it } from 'vitest';
import { modelOf } from '../../fields/model.js';
import { combine, theirChanges } from './merge-edits.js';

it('asks only about a field that both have changed, each in their own way', () => {
  const text = { type: 'text' } as const;
  const firm = { type: 'lookup', reference: 'firm' } as const;
  const { fields } = modelOf({
    name: 'deal',
    fields: { a: text, b: text, c: text, d: text, firm },
  });
  const base = { a: '0', b: '0', c: '0', d: '0', firm: { id: 'f', name: 'Old name' } };
  const current = { a: '1', b: '1', c: '1', d: '0', firm: { id: 'f', name: 'New name' } };
  const changes = theirChanges(fields, { base, edits: { b: '1', c: null, d: '2' } }, current);
  expect(changes.map(({ field, mine }) => [field.name, mine])).toEqual([
    ['a', undefined],
    ['b', undefined],
    ['c', null],
  ]);
});

it.each([
  ['one', 'one\ntheirs', 'one\nmine', 'one\ntheirs\nmine'],
  ['', 'theirs', 'mine', 'theirs\nmine'],
  ['a\nb\nc\nd', 'A\nb\nc\nd', 'a\nb\nc\nD', 'A\nb\nc\nD'],
  ['a', 'b', 'c', 'b\n\nc'],
])('combines two edits of %j', (was, theirs, mine, both) =>
  expect(combine(was, theirs, mine)).toBe(both),
);
