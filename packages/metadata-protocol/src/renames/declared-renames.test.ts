import { expect, it } from 'vitest';
import { declaredRenames, type DeclaredRenames } from './declared-renames.js';

/** Each name with its `renamedFrom`. */
type Side = Record<string, string[] | undefined>;

function renames(before: Side, after: Side, earlier: Side = {}): DeclaredRenames {
  return declaredRenames({
    names: Object.keys({ ...before, ...after }),
    before: (name) => before[name],
    after: (name) => after[name],
    earlier: (name) => earlier[name] ?? [],
    isKin: (_name, former) => former !== 'foreign',
  });
}

it.each<[string, Side, Side, Record<string, string>]>([
  ['a rename', { a: [] }, { b: ['a'] }, { b: 'a' }],
  ['one that has been followed', { b: ['a'], a: [] }, { b: ['a'], a: [] }, {}],
  ['a skipped release', { a: [] }, { c: ['a', 'b'] }, { c: 'a' }],
  ['a first name that is in use again', { b: ['a'], a: [] }, { c: ['a', 'b'], a: [] }, { c: 'b' }],
  ['the name of a removed field', { a: [], b: [] }, { a: ['b'] }, { a: 'b' }],
  ['a swap', { a: [], b: [] }, { a: ['b'], b: ['a'] }, { a: 'b', b: 'a' }],
  ['a swap that has been followed', { a: ['b'], b: ['a'] }, { a: ['b'], b: ['a'] }, {}],
  ['a swap back', { a: ['b'], b: ['a'] }, { a: ['a', 'b'], b: ['b', 'a'] }, { a: 'b', b: 'a' }],
  ['a shift', { a: [], b: [] }, { b: ['a'], c: ['b'] }, { b: 'a', c: 'b' }],
])('follows %s', (_, before, after, expected) => {
  const { formerNames, refused } = renames(before, after);
  expect([Object.fromEntries(formerNames), refused.size]).toEqual([expected, 0]);
});

it.each<[string, Side, Side, Side, string[]]>([
  ['a second heir', { a: [] }, { b: ['a'], c: ['a'] }, {}, ['c']],
  ["another package's name", { foreign: [] }, { b: ['foreign'] }, {}, ['b']],
  [
    'a swap that reads like its own history',
    { a: [], b: [] },
    { a: ['b'], b: ['a'] },
    { a: ['b'], b: ['a'] },
    ['a', 'b'],
  ],
])('refuses %s', (_, before, after, earlier, expected) => {
  expect([...renames(before, after, earlier).refused.keys()]).toEqual(expected);
});
