import type { FlowDefinition, FlowNode, JsonObject, JsonPath, Region } from '@objectsmith/spec';
import { ask } from '../nodes/nodes.js';

/** A region, and those inside its nodes at any depth, each with its place in the flow. */
export function regionsOf(
  region: Region,
  path: JsonPath = [],
): { region: Region; path: JsonPath }[] {
  const inner = region.nodes.flatMap((node, at) =>
    ask(node, (kind, config) => kind.regions(config)).flatMap((each) =>
      regionsOf(each.region, [...path, 'nodes', at, 'config', ...each.path]),
    ),
  );
  return [{ region, path }, ...inner];
}

/** Every node of a flow, with its place. */
export function nodesOf(flow: Region): { node: FlowNode; path: JsonPath }[] {
  return regionsOf(flow).flatMap(({ region, path }) =>
    region.nodes.map((node, at) => ({ node, path: [...path, 'nodes', at] })),
  );
}

/** The flows that a node runs, each with its input. */
export function callsOf(node: FlowNode): { flowName: string; input: JsonObject }[] {
  return ask(node, (kind, config) => kind.calls(config));
}

/** The names of the flows that a flow calls. */
export function subflowsOf(flow: Region): string[] {
  return nodesOf(flow).flatMap(({ node }) => callsOf(node).map(({ flowName }) => flowName));
}

/** The name of a flow, and then those of all that it calls, at any depth. */
export function flowsReached(name: string, named: (name: string) => Region | undefined): string[] {
  const reached = new Set([name]);
  for (const each of reached) {
    for (const called of subflowsOf(named(each) ?? { nodes: [] })) reached.add(called);
  }
  return [...reached];
}

/** The names of a flow's variables: the declared ones, and those that its nodes set. */
export function variablesOf(flow: FlowDefinition): string[] {
  const set = nodesOf(flow).flatMap(({ node }) => [
    node.config?.outputVariable,
    ...ask(node, (kind, config) => kind.sets(config, node.id)).map(({ name }) => name),
  ]);
  const catches = regionsOf(flow).some(({ region }) =>
    region.edges?.some(({ type }) => type === 'fault'),
  );
  const names = [...(flow.variables ?? []).map(({ name }) => name), ...set, catches && 'error'];
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}
