import type { FlowEdge, FlowNode, NodeType, Region } from '@objectsmith/spec';
import { memberOf } from '../text/json.js';
import { nameFor } from '../text/words.js';
import { allNodes } from './inner-regions.js';
import { NODE_VIEWS } from './node-types.js';

/** A new node, with an id that the flow does not have. */
export function newNode(flow: Region, type: NodeType): FlowNode {
  const { initial, keptIn = 'config' } = NODE_VIEWS[type];
  const taken = allNodes(flow).map(({ id }) => id);
  return { id: nameFor(type, type, taken), type, [keptIn]: initial };
}

/** The labels by which a node chooses among its edges, each with what a person reads. */
export function outcomesOf(node: FlowNode | undefined): Map<string, string> {
  return new Map(Object.entries(memberOf(NODE_VIEWS, node?.type ?? '')?.outcomes ?? {}));
}

/** An edge between two steps. One from an approval gets the first outcome that has none, and one from a revision leads back. */
export function newEdge({ nodes, edges = [] }: Region, source: string, target: string): FlowEdge {
  const [from, to] = [source, target].map((id) => nodes.find((node) => node.id === id));
  // English: a run chooses its edge by this label.
  if (from?.type === 'approval_revise') return { source, target, label: 'resubmit', type: 'back' };
  if (from?.type !== 'approval') return { source, target };
  const approves = edges.some((edge) => edge.source === source && edge.label === 'approve');
  const label = to?.type === 'approval_revise' ? 'revise' : approves ? 'reject' : 'approve';
  return { source, target, label };
}

/** A region with a node added after another. In a plain chain it goes in between; after a decision it is a new branch. Nothing follows an end, so there it goes in front. */
export function withNodeAfter(
  { nodes, edges = [] }: Region,
  node: FlowNode,
  before: FlowNode | undefined,
): Region {
  const grown = { nodes: [...nodes, node], edges };
  if (!before) return grown;
  if (before.type === 'approval' && node.type === 'approval_revise') {
    const round = [newEdge(grown, before.id, node.id), newEdge(grown, node.id, before.id)];
    return { ...grown, edges: [...edges, ...round] };
  }
  if (before.type === 'end') {
    if (node.type === 'end') return grown;
    const led = edges.map((edge) =>
      edge.target === before.id ? { ...edge, target: node.id } : edge,
    );
    return { nodes: [...nodes, node], edges: [...led, newEdge(grown, node.id, before.id)] };
  }
  const onward = onwardFrom(edges, before.id);
  const isChain =
    before.type !== 'decision' &&
    outcomesOf(before).size === 0 &&
    node.type !== 'end' &&
    onward.length === 1 &&
    onward.every(isPlain);
  const moved = edges.map((edge) =>
    isChain && onward.includes(edge) ? { ...edge, ...newEdge(grown, node.id, edge.target) } : edge,
  );
  return { nodes: [...nodes, node], edges: [...moved, newEdge(grown, before.id, node.id)] };
}

/** A region without a node. What led to it leads on to its one successor. */
export function withoutNode({ nodes, edges = [] }: Region, id: string): Region {
  const [next, other] = onwardFrom(edges, id);
  const heir = next && !other && isPlain(next) && next.type !== 'back' ? next.target : undefined;
  return {
    nodes: nodes.filter((node) => node.id !== id),
    edges: edges.flatMap((edge) => {
      if (edge.source === id) return [];
      if (edge.target !== id) return [edge];
      // A branch stays, also beside another to the same step: without it, a later one would be taken.
      const isTwin =
        isPlain(edge) &&
        edges.some(
          (each) =>
            isPlain(each) &&
            each.source === edge.source &&
            each.target === heir &&
            (each.label === edge.label ||
              outcomesOf(nodes.find((node) => node.id === edge.source)).size === 0),
        );
      return heir === undefined || isTwin ? [] : [{ ...edge, target: heir }];
    }),
  };
}

/** Whether a new edge would make sense: it doubles none, and leads no step back to itself, except from a revision to its approval. */
export function mayJoin({ nodes, edges = [] }: Region, source: string, target: string): boolean {
  const [from, to] = [source, target].map((id) => nodes.find((node) => node.id === id));
  if (from?.type === 'approval_revise') {
    return to?.type === 'approval' && !isJoined(edges, source, target);
  }
  // Two outcomes may lead to one step.
  const isDouble = from?.type !== 'approval' && isJoined(edges, source, target);
  const reached = new Set([target]);
  for (const id of reached) {
    for (const edge of edges) {
      if (edge.source === id && edge.type !== 'back') reached.add(edge.target);
    }
  }
  return to?.type !== 'start' && !reached.has(source) && !isDouble;
}

function onwardFrom(edges: readonly FlowEdge[], id: string): FlowEdge[] {
  return edges.filter(({ source, type }) => source === id && type !== 'fault');
}

function isJoined(edges: readonly FlowEdge[], from: string, to: string): boolean {
  return edges.some(({ source, target }) => source === from && target === to);
}

/** Whether an edge is taken whenever its source succeeds. */
export function isPlain({ condition, isDefault, type }: FlowEdge): boolean {
  return condition === undefined && !isDefault && type !== 'fault';
}
