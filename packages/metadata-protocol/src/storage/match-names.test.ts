import { expect, it } from 'vitest';
import { matchNames, newestFirst } from './match-names.js';

/** Storage is a number here. A name that is left out of `entries` gets new storage. */
function match(names, { live = {}, hinted = {}, touched = [], former = {}, retired = {} }) {
  const { entries, ...rest } = matchNames(names, {
    live: new Map(Object.entries(live)),
    idOf: String,
    hinted: (name) => hinted[name],
    touched: (entry) => touched.includes(entry),
    formerNames: new Map(Object.entries(former)),
    restorable: (name) => retired[name] ?? [],
  });
  return { entries: Object.fromEntries(entries), ...rest };
}

it.each([
  ['a name keeps its storage, and a new one has none', 'ab', { live: { a: 1 } }, { a: 1 }],
  ['a rename takes its storage along', 'b', { live: { a: 1 }, former: { b: 'a' } }, { b: 1 }],
  [
    'a name that a rename frees starts empty',
    'ab',
    { live: { a: 1 }, former: { b: 'a' } },
    { b: 1 },
  ],
  [
    'a rename displaces what had the name',
    'b',
    { live: { a: 1, b: 2 }, former: { b: 'a' } },
    { b: 1 },
  ],
  ['two names swap', 'ab', { live: { a: 1, b: 2 }, former: { a: 'b', b: 'a' } }, { a: 2, b: 1 }],
  ['a name that returns gets its newest storage', 'a', { retired: { a: [2, 1] } }, { a: 2 }],
  ['no storage is restored twice', 'ab', { retired: { a: [2], b: [2, 1] } }, { a: 2, b: 1 }],
  [
    'a rename goes before restoring',
    'b',
    { live: { a: 1 }, former: { b: 'a' }, retired: { b: [2] } },
    { b: 1 },
  ],
  [
    'an undo goes before the name',
    'a',
    { live: { a: 2 }, hinted: { a: 1 }, touched: [2] },
    { a: 1 },
  ],
])('%s', (_rule, names, naming, entries) => {
  expect(match([...names], naming)).toEqual({ entries, purged: [], contested: [] });
});

it('gives a name whose storage is purged no other in an undo', () => {
  expect(match(['a'], { hinted: { a: null }, retired: { a: [1] } })).toEqual({
    entries: {},
    purged: ['a'],
    contested: [],
  });
});

it.each([
  ['the name has been given other storage', 'a', { a: 2 }],
  ['the storage has been given another name', 'ab', { b: 1 }],
])('contests an undo where %s', (_case, names, live) => {
  expect(match([...names], { live, hinted: { a: 1 } }).contested).toEqual(['a']);
});

it('lists what is retired, newest first', () => {
  const [old, live, recent] = [{ revision: 2 }, null, { revision: 10 }].map((retired) => ({
    retired,
  }));
  expect(newestFirst([old, live, recent])).toEqual([recent, old]);
});
