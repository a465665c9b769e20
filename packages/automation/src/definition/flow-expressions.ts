import {
  embeddedSource,
  sourceOf,
  type ExpressionInput,
  type FlowDefinition,
  type Json,
  type JsonPath,
} from '@objectsmith/spec';
import { NODES } from '../nodes/nodes.js';
import { configOf, isNodeType } from './config-of.js';
import { nodesOf, regionsOf } from './flow-graph.js';
import { templateParts } from './template.js';

/** An expression of a flow. `at` is where it starts in the text at `path`. */
export interface FlowExpression {
  source: string;
  path: JsonPath;
  at: number;
  isCondition: boolean;
}

/** Every condition and template in a flow. */
export function* flowExpressions(flow: FlowDefinition): Generator<FlowExpression> {
  for (const { region, path } of regionsOf(flow)) {
    for (const [at, { condition }] of (region.edges ?? []).entries()) {
      yield* conditionAt(condition, [...path, 'edges', at, 'condition']);
    }
  }
  for (const { node, path } of nodesOf(flow)) {
    yield* conditionAt(configOf(node, 'start')?.condition, [...path, 'config', 'condition']);
    for (const key of isNodeType(node.type) ? NODES[node.type].templates : []) {
      yield* templatesIn(node.config?.[key], [...path, 'config', key]);
    }
  }
}

function conditionAt(input: ExpressionInput | undefined, path: JsonPath): FlowExpression[] {
  if (input === undefined) return [];
  const place = typeof input === 'string' ? path : [...path, 'source'];
  return [{ source: sourceOf(input), path: place, at: 0, isCondition: true }];
}

function* templatesIn(value: Json | undefined, path: JsonPath): Generator<FlowExpression> {
  const source = embeddedSource(value);
  if (source !== undefined) yield { source, path: [...path, 'source'], at: 0, isCondition: false };
  else if (typeof value === 'string') {
    for (const part of templateParts(value)) {
      if (typeof part !== 'string') yield { ...part, path, isCondition: false };
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, member] of Object.entries(value)) yield* templatesIn(member, [...path, key]);
  }
}
