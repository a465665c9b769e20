import type { FlowEdge, FlowNode, JsonObject, NodeType, Region } from '@objectsmith/spec';
import { isObject } from '../text/json.js';
import { nameFor } from '../text/words.js';

/** The steps inside a loop. */
export function bodyOf(node: FlowNode | undefined): Region | undefined {
  const body = node?.type === 'loop' ? node.config?.body : undefined;
  return isObject(body) && Array.isArray(body.nodes) ? (body as unknown as Region) : undefined;
}

/** Every node, those inside loops too. */
export function allNodes({ nodes }: Region): FlowNode[] {
  return nodes.flatMap((node) => [node, ...allNodes(bodyOf(node) ?? { nodes: [] })]);
}

/** The region inside some loops, each within the one before. */
export function regionAt(region: Region, [first, ...rest]: readonly string[]): Region | undefined {
  if (first === undefined) return region;
  const body = bodyOf(region.nodes.find(({ id }) => id === first));
  return body && regionAt(body, rest);
}

/** A flow with that region replaced. */
export function withRegion<Outer extends Region>(
  outer: Outer,
  [first, ...rest]: readonly string[],
  inner: Region,
): Outer {
  if (first === undefined) return { ...outer, nodes: inner.nodes, edges: inner.edges };
  const nodes = outer.nodes.map((node) => {
    const body = node.id === first && bodyOf(node);
    return body
      ? {
          ...node,
          config: { ...node.config, body: withRegion(body, rest, inner) as unknown as JsonObject },
        }
      : node;
  });
  return { ...outer, nodes };
}

/** A new node, with an id that the flow does not have. */
export function newNode(flow: Region, type: NodeType, config: JsonObject): FlowNode {
  return {
    id: nameFor(
      type,
      type,
      allNodes(flow).map(({ id }) => id),
    ),
    type,
    config,
  };
}

/** A region with a node added after another. In a plain chain it goes in between; after a decision it is a new branch. Nothing follows an end, so there it goes in front. */
export function withNodeAfter(
  { nodes, edges = [] }: Region,
  node: FlowNode,
  before: FlowNode | undefined,
): Region {
  if (!before) return { nodes: [...nodes, node], edges };
  if (before.type === 'end') {
    if (node.type === 'end') return { nodes: [...nodes, node], edges };
    const led = edges.map((edge) =>
      edge.target === before.id ? { ...edge, target: node.id } : edge,
    );
    return { nodes: [...nodes, node], edges: [...led, { source: node.id, target: before.id }] };
  }
  const onward = onwardFrom(edges, before.id);
  const isChain =
    before.type !== 'decision' &&
    node.type !== 'end' &&
    onward.length === 1 &&
    onward.every(isPlain);
  const moved = edges.map((edge) =>
    isChain && onward.includes(edge) ? { ...edge, source: node.id } : edge,
  );
  return { nodes: [...nodes, node], edges: [...moved, { source: before.id, target: node.id }] };
}

/** A region without a node. What led to it leads on to its one successor. */
export function withoutNode({ nodes, edges = [] }: Region, id: string): Region {
  const [next, other] = onwardFrom(edges, id);
  const heir = next && !other && isPlain(next) ? next.target : undefined;
  return {
    nodes: nodes.filter((node) => node.id !== id),
    edges: edges.flatMap((edge) => {
      if (edge.source === id) return [];
      if (edge.target !== id) return [edge];
      // A branch stays, also beside another to the same step: without it, a later one would be taken.
      const isTwin =
        isPlain(edge) &&
        edges.some((each) => isPlain(each) && each.source === edge.source && each.target === heir);
      return heir === undefined || isTwin ? [] : [{ ...edge, target: heir }];
    }),
  };
}

/** Whether a new edge would make sense: it doubles none, and leads no step back to itself. */
export function mayJoin({ nodes, edges = [] }: Region, source: string, target: string): boolean {
  const reached = new Set([target]);
  for (const id of reached) {
    for (const edge of edges) if (edge.source === id) reached.add(edge.target);
  }
  const isStart = nodes.some(({ id, type }) => id === target && type === 'start');
  return !isStart && !reached.has(source) && !isJoined(edges, source, target);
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
