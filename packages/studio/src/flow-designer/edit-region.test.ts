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

it('passes over the edge for a failure, and puts a step in front of an end', () => {
  const fault = { source: 'b', target: 'f', type: 'fault' };
  const nodes = [...chain.nodes, node('e', 'end'), node('f')];
  const region = { nodes, edges: [...chain.edges, { source: 'b', target: 'e' }, fault] };
  expect(links(withNodeAfter(region, node('x'), nodes[1]))).toEqual(['ab', 'bf', 'bx', 'xe']);
  expect(links(withNodeAfter(region, node('x'), nodes[2]))).toEqual(['ab', 'bf', 'bx', 'xe']);
  expect(links(withoutNode(region, 'b'))).toEqual(['ae']);
});

it('keeps a branch whose only step goes', () => {
  const edges = [
    { source: 'd', target: 'x', condition: 'heavy' },
    { source: 'd', target: 'e', isDefault: true },
    { source: 'x', target: 'e' },
  ];
  expect(withoutNode({ nodes: [], edges }, 'x').edges).toEqual([
    { ...edges[0], target: 'e' },
    edges[1],
  ]);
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
