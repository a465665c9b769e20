import {
  embeddedSource,
  isJsonObject,
  parseDateToken,
  sourceOf,
  templateParts,
  type ExpressionInput,
  type FlowDefinition,
  type Json,
  type JsonPath,
} from '@objectsmith/spec';
import { isBareName } from '../nodes/each-member.js';
import { NODES } from '../nodes/nodes.js';
import { configKey, configOf, isNodeType } from './config-of.js';
import { nodesOf, regionsOf } from './flow-graph.js';

/** An expression of a flow. `at` is where it starts in the text at `path`. */
export interface FlowExpression {
  source: string;
  path: JsonPath;
  at: number;
  isCondition: boolean;
  /** Whether it is a date token such as `{today}`, unless something has that name. */
  isToken?: boolean;
  /** The node that works it out: as its work, or on an edge after that. */
  nodeId: string;
  isAfterNode: boolean;
}

type Placed = Omit<FlowExpression, 'nodeId' | 'isAfterNode'>;

/** Every condition and template in a flow. */
export function* flowExpressions(flow: FlowDefinition): Generator<FlowExpression> {
  for (const { region, path } of regionsOf(flow)) {
    for (const [at, { source: nodeId, condition }] of (region.edges ?? []).entries()) {
      for (const found of conditionAt(condition, [...path, 'edges', at, 'condition'])) {
        yield { ...found, nodeId, isAfterNode: true };
      }
    }
  }
  for (const { node, path } of nodesOf(flow)) {
    const config = node[configKey(node)];
    const placed = [
      ...(configOf(node, 'screen')?.fields ?? []).flatMap(({ visibleWhen }, at) =>
        // One that is no plain text is among the templates.
        typeof visibleWhen === 'string'
          ? conditionAt(visibleWhen, [...path, 'config', 'fields', at, 'visibleWhen'])
          : [],
      ),
      ...conditionAt(configOf(node, 'start')?.condition, [...path, 'config', 'condition']),
      ...(isNodeType(node.type) ? NODES[node.type].templates : []).flatMap((key) => [
        ...templatesIn(isJsonObject(config) ? config[key] : null, [...path, configKey(node), key]),
      ]),
    ];
    for (const found of placed) yield { ...found, nodeId: node.id, isAfterNode: false };
  }
}

/** The loops that give their collection by a name alone, each as the expression that this is. */
export function bareCollections(flow: FlowDefinition): FlowExpression[] {
  return nodesOf(flow).flatMap(({ node, path }) => {
    const source = (configOf(node, 'loop') ?? configOf(node, 'map'))?.collection;
    const place = { path: [...path, 'config', 'collection'], at: 0, nodeId: node.id };
    return isBareName(source) ? [{ ...place, source, isCondition: false, isAfterNode: false }] : [];
  });
}

function conditionAt(input: ExpressionInput | undefined, path: JsonPath): Placed[] {
  if (input === undefined) return [];
  const place = typeof input === 'string' ? path : [...path, 'source'];
  return [{ source: sourceOf(input), path: place, at: 0, isCondition: true }];
}

function* templatesIn(value: Json | undefined, path: JsonPath): Generator<Placed> {
  const source = embeddedSource(value);
  if (source !== undefined) yield { source, path: [...path, 'source'], at: 0, isCondition: false };
  else if (typeof value === 'string') {
    const isToken = parseDateToken(value) !== undefined;
    for (const part of templateParts(value)) {
      if (typeof part !== 'string') yield { ...part, path, isCondition: false, isToken };
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, member] of Object.entries(value)) yield* templatesIn(member, [...path, key]);
  }
}
