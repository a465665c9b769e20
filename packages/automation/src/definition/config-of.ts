import {
  NODE_CONFIGS,
  own,
  type FlowNode,
  type NodeConfigs,
  type NodeType,
} from '@objectsmith/spec';

const configs = new WeakMap<FlowNode, { value: unknown }>();

/** Whether this runtime has nodes of a type. */
export function isNodeType(type: string): type is NodeType {
  return own(NODE_CONFIGS, type) !== undefined;
}

/** Where a node has its config. */
export function configKey({ type, waitEventConfig }: FlowNode): 'config' | 'waitEventConfig' {
  return type === 'wait' && waitEventConfig !== undefined ? 'waitEventConfig' : 'config';
}

/** A node's config, read through its schema, once. Absent for a node of another type, or a malformed one. */
export function configOf<Type extends NodeType>(
  node: FlowNode | undefined,
  type: Type,
): NodeConfigs[Type] | undefined {
  if (node?.type !== type) return undefined;
  const known = configs.get(node) ?? {
    value: NODE_CONFIGS[type].safeParse(node[configKey(node)] ?? {}).data,
  };
  configs.set(node, known);
  return known.value as NodeConfigs[Type] | undefined;
}
