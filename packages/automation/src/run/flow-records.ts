import { remember, type Scope } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import { armedFlows } from '../armed-flows.js';
import { startingObject, type ArmedFlow } from '../definition/armed-flow.js';
import { flowsReached, nodesOf } from '../definition/flow-graph.js';
import type { RecordUse } from '../nodes/node-kind.js';
import { ask } from '../nodes/nodes.js';
import type { Setting } from './actor.js';

/** The objects that a flow works on, with all that it calls, by what it does to their records. */
export type FlowRecords = Record<RecordUse['action'], Set<string>>;

const known = new WeakMap<ArmedFlow, FlowRecords>();

export function flowRecords(flow: ArmedFlow, registry: Registry): FlowRecords {
  return remember(known, flow, () => {
    const found: FlowRecords = { read: new Set(), create: new Set(), change: new Set() };
    const armed = armedFlows(registry);
    for (const name of flowsReached(flow.name, (each) => armed.get(each))) {
      for (const { node } of nodesOf(armed.get(name) ?? { nodes: [] })) {
        const uses = ask(node, (kind, config) => kind.records(config));
        for (const { action, object } of uses) found[action].add(object);
      }
    }
    return found;
  });
}

/** The fields of the record that starts a flow, and then of those that it reads. */
export function fieldsKnownTo(flow: ArmedFlow, registry: Registry): Scope['definitionOf'] {
  return (name) =>
    [startingObject(flow.trigger) ?? '', ...flowRecords(flow, registry).read]
      .map((object) => registry.object(object)?.fields.get(name))
      .find(Boolean);
}

/**
 * Waits for the other runs of the organization that work on the same objects, so that runs come out as if
 * one had followed another, also where they act on what they did not find. All turns are taken first
 * and in one order, so runs do not deadlock. A flow that only reads, or only creates, needs none.
 */
export async function takeTurns(
  flow: ArmedFlow,
  registry: Registry,
  { run, transaction }: Setting,
): Promise<void> {
  const { read, create, change } = flowRecords(flow, registry);
  if (change.size === 0 && (read.size === 0 || create.size === 0)) return;
  for (const object of [...new Set([...read, ...create, ...change])].sort()) {
    const home = registry.object(object)?.tenanted ? run.organizationId : null;
    await transaction.takeTurn(`flows ${object}`, home);
  }
}
