import { expect, it } from 'vitest';
import { mayJoin, newNode, withNodeAfter, withoutNode } from './edit-region.js';
import { regionAt, withRegion } from './inner-regions.js';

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

it('gives the edges of an approval their outcomes, and leads a revision back', () => {
  const ask = node('q', 'approval');
  const steps = [node('r', 'approval_revise'), node('n')];
  const region = steps.reduce(
    (grown, step) => withNodeAfter(grown, step, ask),
    withNodeAfter(chain, ask, chain.nodes[0]),
  );
  expect(region.edges).toEqual([
    { source: 'q', target: 'b', label: 'approve' },
    { source: 'a', target: 'q' },
    { source: 'q', target: 'r', label: 'revise' },
    { source: 'r', target: 'q', label: 'resubmit', type: 'back' },
    { source: 'q', target: 'n', label: 'reject' },
  ]);
  expect([mayJoin(region, 'q', 'b'), mayJoin(region, 'r', 'b')]).toEqual([true, false]);
  expect(links(withoutNode(region, 'r'))).toEqual(['aq', 'qb', 'qn']);
});

it("edits inside a loop within a branch, with ids that are the whole flow's own", () => {
  const branches = [{ nodes: [] }, { name: 'Second', nodes: [node('l', 'loop')] }];
  const flow = { name: 'f', nodes: [{ ...node('p', 'parallel'), config: { branches } }] };
  const doors = [
    { id: 'p', path: ['branches', 1] },
    { id: 'l', path: ['body'] },
  ];
  const filled = withRegion(flow, doors, { nodes: [node('end', 'end')], edges: [] });
  expect([regionAt(filled, doors).nodes.length, newNode(filled, 'end').id]).toEqual([1, 'end_2']);
  expect(filled.nodes[0].config.branches).toMatchObject([{ nodes: [] }, { name: 'Second' }]);
});
