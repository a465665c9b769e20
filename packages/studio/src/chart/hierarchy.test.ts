import { expect, it } from 'vitest';
import { Hierarchy } from './hierarchy.js';

const of = (parents) =>
  new Hierarchy(
    Object.entries(parents).map(([id, parentId]) => ({ id, title: id, detail: '', parentId })),
  );
const ids = (places) => places.map(({ id }) => id);

it('orders, counts and climbs', () => {
  const tree = of({ z: undefined, a: 'gone', p10: 'z', p9: 'z', q: 'z', r: 'q' });
  expect(ids(tree.childrenOf(undefined))).toEqual(['z', 'a']);
  expect(ids(tree.childrenOf('z'))).toEqual(['q', 'p9', 'p10']);
  expect([undefined, 'z', 'q', 'r'].map((id) => tree.countBelow(id))).toEqual([6, 4, 1, 0]);
  expect(ids(tree.above(tree.find('r')))).toEqual(['z', 'q']);
});

it('ends in a circle, and takes any depth', () => {
  const circle = of({ a: 'b', b: 'c', c: 'b' });
  expect(ids(circle.above(circle.find('a')))).toEqual(['c', 'b']);
  const chain = of(
    Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [at, `${at - 1}`])),
  );
  expect(chain.countBelow('0')).toBe(19_999);
});
