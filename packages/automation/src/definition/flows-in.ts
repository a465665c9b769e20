import { groupBy, remember } from '@objectsmith/core';
import { definitionOf, fieldOf, type Registry } from '@objectsmith/registry';
import { isList, type FlowDefinition, type Json } from '@objectsmith/spec';
import { startingObject } from './armed-flow.js';
import { configOf } from './config-of.js';
import { callsOf, nodesOf } from './flow-graph.js';
import { FlowShapes, type Neighbours } from './flow-shapes.js';
import { startOf, triggerOf } from './flow-trigger.js';
import { holding, MEMBERS, recordOf } from './shape.js';

const known = new WeakMap<Registry, Neighbours>();
const knownCalls = new WeakMap<
  FlowDefinition,
  { flowName: string; nodeId: string; input: Json }[]
>();
/** A flow that neither calls, nor is called, nor expands a lookup is the same in every registry, so it is worked out once. */
const alone = new WeakMap<FlowDefinition, FlowShapes>();
const NOBODY: Neighbours = { named: () => undefined, expandedBy: () => [], callersOf: () => [] };

/** The flows of a registry, as each other's neighbours. */
export function flowsIn(registry: Registry): Neighbours {
  return remember(known, registry, () => {
    const flows = registry.list('flow').flatMap((row) => definitionOf(row, 'flow') ?? []);
    const calls = groupBy(
      flows.flatMap((flow) => callsIn(flow).map((call) => ({ ...call, flow }))),
      ({ flowName }) => flowName,
    );
    const linked = new Map<FlowDefinition, FlowShapes>();
    const shapesOf = (flow: FlowDefinition): FlowShapes =>
      calls.has(flow.name) || callsIn(flow).length > 0 || expandsOf(flow).length > 0
        ? remember(linked, flow, () => new FlowShapes(flow, neighbours))
        : remember(alone, flow, () => new FlowShapes(flow, NOBODY));
    const neighbours: Neighbours = {
      named(name) {
        const flow = registry.definition('flow', name);
        return flow && shapesOf(flow);
      },
      expandedBy(flow) {
        const object = registry.object(startingObject(triggerOf(flow)) ?? '');
        return expandsOf(flow).flatMap((name) => {
          const field = object && fieldOf(object, name);
          if (field?.reference === undefined) return [];
          const record = recordOf(field.reference);
          return holding(name, isList(field) ? holding(MEMBERS, record) : record);
        });
      },
      callersOf: (name) =>
        (calls.get(name) ?? []).map(({ flow, nodeId, input }) => ({
          caller: shapesOf(flow),
          nodeId,
          input,
        })),
    };
    return neighbours;
  });
}

function expandsOf(flow: FlowDefinition): string[] {
  return configOf(startOf(flow), 'start')?.expand ?? [];
}

function callsIn(flow: FlowDefinition): { flowName: string; nodeId: string; input: Json }[] {
  return remember(knownCalls, flow, () =>
    nodesOf(flow).flatMap(({ node }) =>
      callsOf(node).map((call) => ({ ...call, nodeId: node.id })),
    ),
  );
}
