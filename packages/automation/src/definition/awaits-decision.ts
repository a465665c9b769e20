import { remember } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import type { FlowNode, Region } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow } from './armed-flow.js';
import { nodesOf, subflowsOf } from './flow-graph.js';

const known = new WeakMap<ArmedFlow, Set<string>>();

/** Whether a node waits for an approval or a revision: itself, in its regions, or in a flow that it calls. */
export function awaitsDecision(flow: ArmedFlow, registry: Registry, { id }: FlowNode): boolean {
  return remember(known, flow, () => {
    const asking = nodesOf(flow).filter(({ node }) => asks({ nodes: [node] }, registry));
    return new Set(asking.map(({ node }) => node.id));
  }).has(id);
}

/** Whether any node of a flow does. */
export function asksForDecision(flow: ArmedFlow, registry: Registry): boolean {
  return flow.nodes.some((node) => awaitsDecision(flow, registry, node));
}

function asks(region: Region, registry: Registry): boolean {
  const reached = new Set([region]);
  for (const each of reached) {
    if (nodesOf(each).some(({ node }) => node.type.startsWith('approval'))) return true;
    for (const name of subflowsOf(each)) reached.add(armedFlows(registry).get(name) ?? region);
  }
  return false;
}
