import { remember, type Expression } from '@objectsmith/core';
import {
  inQuotes,
  toField,
  toItems,
  valuesBehind,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { embeddedSource, type FlowDefinition, type FlowNode } from '@objectsmith/spec';
import { ask } from '../nodes/nodes.js';
import { approvalFields } from './approval-fields.js';
import { bareCollections, flowExpressions } from './flow-expressions.js';
import { callsOf, nodesOf } from './flow-graph.js';
import { FlowShapes, type KeyRead, type Neighbours } from './flow-shapes.js';
import { flowsIn } from './flows-in.js';
import type { Setter } from './reaching-setters.js';
import { inside, objectsOf } from './shape.js';

const known = new WeakMap<FlowShapes, Reference[]>();

/** What a flow names: objects, their fields, capabilities and other flows. */
export function flowReferences(flow: FlowDefinition, others: () => Registry): Reference[] {
  const flows = flowsIn(others());
  const served = flows.named(flow.name);
  const shapes = served?.flow === flow ? served : new FlowShapes(flow, flows);
  return remember(known, shapes, () => [
    ...toItems('capability', flow.requiredPermissions, ['requiredPermissions']),
    ...nodesOf(flow).flatMap(({ node, path }) =>
      [...ask(node, (kind, config) => kind.references(config)), ...inputKeys(node, flows)].map(
        (reference) => ({ ...reference, path: [...path, 'config', ...reference.path] }),
      ),
    ),
    ...inExpressions(shapes),
    ...approvalFields(flow),
  ]);
}

/** A flow that a write starts takes its input for the written record, so the keys of that are fields. */
function inputKeys(node: FlowNode, flows: Neighbours): Reference[] {
  return callsOf(node).flatMap(({ flowName, input }) => {
    const object = flows.named(flowName)?.object;
    if (object === undefined || embeddedSource(input) !== undefined) return [];
    return Object.keys(input).map((key) =>
      toField(object, key, ['input', key], { inKey: true, isInferred: true }),
    );
  });
}

function* inExpressions(shapes: FlowShapes): Generator<Reference> {
  const bare = bareCollections(shapes.flow);
  const starting = new Map<string, Pick<Reference, 'path' | 'at'>[]>();
  for (const expression of [...flowExpressions(shapes.flow), ...bare]) {
    const { source, path } = expression;
    const { keys, variables, compared } = shapes.readsOf(source, expression);
    const named = new Map<KeyRead | undefined, Reference>();
    for (const read of keys) {
      const { of, key, at } = read;
      const objects = objectsOf(of);
      const behind = objects.length === 0 ? named.get(read.behind) : undefined;
      if (behind) objects.push(behind.target.name);
      const isTrigger = read.container.kind === 'field' && shapes.object !== undefined;
      const isShared =
        objects.length > 1 ||
        behind?.isShared === true ||
        (!isTrigger && inside(of, key).length > 0) ||
        !source.startsWith(key, at);
      for (const object of objects) {
        const isStated = isTrigger
          ? object === shapes.object && !bare.includes(expression)
          : source[at - 1] === '.' && statedObject(shapes, read.container) === object;
        const place = {
          at: expression.at + at,
          behind,
          isShared,
          isInferred: !isStated || expression.isToken,
        };
        const reference = toField(object, key, path, place);
        named.set(read, reference);
        yield reference;
        if (isShared) continue;
        const text = { source, path, offset: expression.at };
        yield* valuesBehind(place, inQuotes(object, key, compared?.get(at), text));
      }
    }
    for (const { name, at } of variables) {
      if (!shapes.isGiven(name) || !shapes.setters.at(name, expression).isUnset) continue;
      remember(starting, name, () => []).push({ path, at: expression.at + at });
    }
  }
  yield* startingValues(shapes, starting);
}

/**
 * A variable that bears the name of a field of the flow's record starts with its value, so it is renamed with
 * it. That cannot be where a node sets it too, or where callers read it as an output.
 */
function* startingValues(
  shapes: FlowShapes,
  reads: ReadonlyMap<string, Pick<Reference, 'path' | 'at'>[]>,
): Generator<Reference> {
  const objects = objectsOf(shapes.params);
  const declared = shapes.flow.variables ?? [];
  for (const name of shapes.variables.filter((each) => shapes.isGiven(each))) {
    const at = declared.findIndex((variable) => variable.name === name);
    const [isSet, isOutput] = [
      shapes.setters.all(name).length > 0,
      declared[at]?.isOutput === true,
    ];
    const places = [...(reads.get(name) ?? [])];
    if (at >= 0 && !isSet) places.push({ path: ['variables', at, 'name'] });
    const isHandedToo = shapes.object === undefined && inside(shapes.params, name).length > 0;
    const isShared = isSet || isOutput || isHandedToo || objects.length > 1;
    for (const object of objects) {
      for (const { path, ...place } of places) {
        yield toField(object, name, path, { ...place, isShared, isInferred: true });
      }
    }
  }
}

/** The one object whose records a variable holds by the word of the nodes that set it, or of a loop over such a variable. */
function statedObject(shapes: FlowShapes, container: Expression): string | undefined {
  const sole = (
    name: string,
    objectOf: (from: Setter['from']) => string | undefined,
  ): string | undefined => {
    const objects = new Set(shapes.setters.all(name).map(({ from }) => objectOf(from)));
    return objects.size === 1 ? [...objects][0] : undefined;
  };
  const given = (from: Setter['from']): string | undefined =>
    from && 'recordsOf' in from ? from.recordsOf : undefined;
  if (container.kind !== 'variable') return undefined;
  return sole(container.name, (from) => {
    if (!from || !('memberOf' in from)) return given(from);
    const list =
      typeof from.memberOf === 'string' ? /^\{(?:vars\.)?(\w+)\}$/.exec(from.memberOf) : null;
    return sole(list?.[1] ?? '', given);
  });
}
