import { expect, it } from 'vitest';
import {
  mayJoin,
  newNode,
  regionAt,
  withNodeAfter,
  withoutNode,
  withRegion,
} from './edit-region.js';

const node = (id, type = 'assignment') => ({ id, type });
const chain = { nodes: [node('a', 'start'), node('b')], edges: [{ source: 'a', target: 'b' }] };
const links = ({ edges }) => edges.map(({ source, target }) => source + target).sort();

it('puts a step into a chain, and closes the chain when it goes', () => {
  const longer = withNodeAfter(chain, node('x'), chain.nodes[0]);
  expect(links(longer)).toEqual(['ax', 'xb']);
  expect(withoutNode(longer, 'x')).toEqual(chain);
});

it('adds a branch after a decision', () => {
  expect(links(withNodeAfter(chain, node('x'), node('a', 'decision')))).toEqual(['ab', 'ax']);
});

it('joins no steps twice, or in a circle', () => {
  const region = withNodeAfter(chain, node('c'), chain.nodes[1]);
  expect(['ab', 'cb', 'bb', 'ac'].map(([from, to]) => mayJoin(region, from, to))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

it("edits inside a loop, with ids that are the whole flow's own", () => {
  const flow = { name: 'f', nodes: [{ ...node('l', 'loop'), config: { body: { nodes: [] } } }] };
  const filled = withRegion(flow, ['l'], { nodes: [node('end', 'end')], edges: [] });
  expect([regionAt(filled, ['l']).nodes.length, newNode(filled, 'end', {}).id]).toEqual([
    1,
    'end_2',
  ]);
});
