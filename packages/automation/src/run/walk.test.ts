import { expect, it } from 'vitest';
import { edgesToTake, entriesOf, nextOf } from './walk.js';

/** A region from edges such as `ab`, which leads from the node `a` to `b`. */
const region = (edges, start?) => ({
  nodes: [...'abcd'].map((id) => ({ id, type: id === start ? 'start' : 'assignment' })),
  edges: edges.split(' ').map(([source, target]) => ({ source, target })),
});
const EDGES = {
  yes: { condition: true },
  no: { condition: false },
  plain: {},
  otherwise: { isDefault: true },
  fault: { type: 'fault' },
};

it.each([
  ['its start node', region('ab cd', 'c'), ['c']],
  ['every node that no edge leads to', region('ab cd'), ['a', 'c']],
  ['the first node of a circle', region('ab bc cd da'), ['a']],
])('enters a region at %s', (_case, given, entries) => {
  expect(entriesOf(given)).toEqual(entries);
});

it.each([
  ['assignment', 'yes no yes plain otherwise fault', [0, 2, 3]],
  ['decision', 'no yes yes otherwise', [1]],
  ['decision', 'otherwise no fault', [0]],
  ['end', 'plain yes', []],
])('leaves a node of the type %s with the edges "%s" by %j', (type, kinds, taken) => {
  const edges = kinds.split(' ').map((kind, target) => ({ source: 'a', target, ...EDGES[kind] }));
  const chosen = edgesToTake({ edges }, { id: 'a', type }, { holds: (condition) => condition });
  expect(chosen.map(({ target }) => target)).toEqual(taken);
});

it.each([
  ['runs branches in their order', 'ab ac', 'cb', 'c'],
  ['lets a meeting point wait for the longer branch', 'ad ab bc cd', 'db', 'b'],
  ['goes on in a circle', 'ab ba', 'ba', 'b'],
  ['ends when nothing is due', 'ab', '', undefined],
])('%s', (_rule, edges, due, next) => {
  expect(nextOf(region(edges), new Set(due))).toBe(next);
});
