import { expressionFault, fieldReads, parseFlowExpression } from '@objectsmith/core';
import {
  configOf,
  isJsonObject,
  nodesOf,
  triggerOf,
  variablesOf,
  type FlowDefinition,
  type FlowNode,
  type Json,
  type JsonPath,
} from '@objectsmith/spec';
import { flowExpressions } from '../flow-expressions.js';
import { toField, toFields, toObject, type Reference } from './reference.js';

/** What a flow names: objects, their fields, and other flows. */
export function* flowReferences(flow: FlowDefinition): Generator<Reference> {
  for (const { node, path } of nodesOf(flow)) yield* nodeReferences(node, [...path, 'config']);

  const trigger = triggerOf(flow);
  const variables = variablesOf(flow);
  const holding = recordVariables(flow);
  for (const { source, path, at } of flowExpressions(flow)) {
    const found: Reference[] = [];
    expressionFault(() => {
      if (trigger?.kind !== 'record') return;
      for (const read of fieldReads(parseFlowExpression(source, variables))) {
        found.push(toField(trigger.object, read.name, path, { at: at + read.at }));
      }
    });
    yield* found;
    for (const match of source.matchAll(MEMBER)) {
      const [whole, variable = '', field] = match;
      const object = holding.get(variable);
      if (object === undefined || field === undefined) continue;
      yield toField(object, field, path, { at: at + match.index + whole.length - field.length });
    }
  }
}

/** `variable.field`, outside quotes and not as a method. */
const MEMBER = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\w.])(?:vars\.)?(\w+)\.(\w+)\b(?!\s*\()/g;

/** The variables that hold records of one object and nothing else, each with that object. */
function recordVariables(flow: FlowDefinition): Map<string, string | undefined> {
  const nodes = nodesOf(flow).map(({ node }) => node);
  const held = new Map<string, string | undefined>();
  const set = (name: Json | undefined, object: string | undefined): void => {
    if (typeof name !== 'string') return;
    held.set(name, !held.has(name) || held.get(name) === object ? object : undefined);
  };
  for (const node of nodes) {
    const source = configOf(node, 'get_record') ?? configOf(node, 'create_record');
    set(node.config?.outputVariable, source?.objectName);
    for (const name of Object.keys(configOf(node, 'assignment')?.assignments ?? {})) {
      set(name, undefined);
    }
  }
  for (const loop of nodes.flatMap((node) => configOf(node, 'loop') ?? [])) {
    const list =
      typeof loop.collection === 'string' && /^\{?(?:vars\.)?(\w+)\}?$/.exec(loop.collection);
    set(loop.iteratorVariable ?? 'item', list ? held.get(list[1] ?? '') : undefined);
  }
  return held;
}

function* nodeReferences(node: FlowNode, path: JsonPath): Generator<Reference> {
  const name = configOf(node, 'subflow')?.flowName;
  if (name !== undefined) yield { target: { type: 'flow', name }, path: [...path, 'flowName'] };

  const { objectName: object, filter, fields } = node.config ?? {};
  if (typeof object !== 'string' || !/^start$|_record$/.test(node.type)) return;
  yield toObject(object, [...path, 'objectName']);
  yield* filterReferences(object, filter, [...path, 'filter']);
  yield* toFields(object, configOf(node, 'get_record')?.fields, [...path, 'fields']);
  for (const field of isJsonObject(fields) ? Object.keys(fields) : []) {
    yield toField(object, field, [...path, 'fields', field], { inKey: true });
  }
}

function* filterReferences(
  object: string,
  filter: Json | undefined,
  path: JsonPath,
): Generator<Reference> {
  if (typeof filter !== 'object' || filter === null) return;
  if (Array.isArray(filter) && typeof filter[0] === 'string' && typeof filter[1] === 'string') {
    yield toField(object, filter[0], [...path, 0]);
    return;
  }
  for (const [key, member] of Object.entries(filter)) {
    if (Array.isArray(filter) || key.startsWith('$')) {
      yield* filterReferences(object, member, [...path, key]);
    } else yield toField(object, key, [...path, key], { inKey: true });
  }
}
