import { expressionFault, fieldReads, parseFlowExpression } from '@objectsmith/core';
import { toField, type Reference } from '@objectsmith/registry';
import type { FlowDefinition } from '@objectsmith/spec';
import { ask } from '../nodes/nodes.js';
import { flowExpressions } from './flow-expressions.js';
import { nodesOf, variablesOf } from './flow-graph.js';
import { triggerOf } from './flow-trigger.js';

/** What a flow names: objects, their fields, and other flows. */
export function* flowReferences(flow: FlowDefinition): Generator<Reference> {
  for (const { node, path } of nodesOf(flow)) {
    for (const reference of ask(node, (kind, config) => kind.references(config))) {
      yield { ...reference, path: [...path, 'config', ...reference.path] };
    }
  }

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
  const variables = nodesOf(flow).flatMap(({ node }) =>
    ask(node, (kind, config) => kind.sets(config)),
  );
  const held = new Map<string, string | undefined>();
  const set = (name: string | undefined, object: string | undefined): void => {
    if (name !== undefined)
      held.set(name, !held.has(name) || held.get(name) === object ? object : undefined);
  };
  for (const { name, object, memberOf } of variables) if (memberOf === undefined) set(name, object);
  for (const { name, memberOf } of variables)
    if (memberOf !== undefined) set(name, held.get(memberOf));
  return held;
}
