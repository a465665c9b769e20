import { own, type JsonPath } from '../json.js';
import { NODE_CONFIGS, type NodeConfigs, type NodeType } from '../schemas/flow-nodes.js';
import type { FlowDefinition, FlowNode, Region } from '../schemas/flow.js';

const configs = new WeakMap<FlowNode, { value: unknown }>();

/** Whether this runtime has nodes of a type. */
export function isNodeType(type: string): type is NodeType {
  return own(NODE_CONFIGS, type) !== undefined;
}

/** A node's config, read through its schema, once. Absent for a node of another type, or a malformed one. */
export function configOf<Type extends NodeType>(
  node: FlowNode | undefined,
  type: Type,
): NodeConfigs[Type] | undefined {
  if (node?.type !== type) return undefined;
  const known = configs.get(node) ?? {
    value: NODE_CONFIGS[type].safeParse(node.config ?? {}).data,
  };
  configs.set(node, known);
  return known.value as NodeConfigs[Type] | undefined;
}

/** A region, and the bodies of its loops at any depth, each with its place in the flow. */
export function regionsOf(
  region: Region,
  path: JsonPath = [],
): { region: Region; path: JsonPath }[] {
  const inner = region.nodes.flatMap((node, at) => {
    const body = configOf(node, 'loop')?.body;
    return body ? regionsOf(body, [...path, 'nodes', at, 'config', 'body']) : [];
  });
  return [{ region, path }, ...inner];
}

/** Every node of a flow, with its place. */
export function nodesOf(flow: Region): { node: FlowNode; path: JsonPath }[] {
  return regionsOf(flow).flatMap(({ region, path }) =>
    region.nodes.map((node, at) => ({ node, path: [...path, 'nodes', at] })),
  );
}

/** The names of a flow's variables: the declared ones, and those that its nodes set. */
export function variablesOf(flow: FlowDefinition): string[] {
  const set = nodesOf(flow).flatMap(({ node }) => {
    const loop = configOf(node, 'loop');
    return [
      node.config?.outputVariable,
      ...Object.keys(configOf(node, 'assignment')?.assignments ?? {}),
      ...(loop ? [loop.iteratorVariable ?? 'item', loop.indexVariable] : []),
    ];
  });
  const catches = regionsOf(flow).some(({ region }) =>
    region.edges?.some(({ type }) => type === 'fault'),
  );
  const names = [...(flow.variables ?? []).map(({ name }) => name), ...set, catches && 'error'];
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}
