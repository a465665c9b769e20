import { dormantOnUpgrade } from '@objectsmith/engine';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { wasInert } from '@objectsmith/spec';
import { nodesOf, subflowsOf } from './flow-graph.js';
import { triggerOf } from './flow-trigger.js';

/** Keeps off the flows of an older database that never ran, and that would now begin with nobody starting them. */
export const DORMANT_FLOWS = [
  dormantOnUpgrade((registry) => unattended(registry, (row) => wasInert(row) || notifies(row)), 9),
  dormantOnUpgrade((registry) => unattended(registry, wasInert)),
];

function notifies(row: ItemRow): boolean {
  return nodesOf(definitionOf(row, 'flow') ?? { nodes: [] }).some(
    ({ node }) => node.type === 'notify',
  );
}

/** The flows that did not run, among those that have a trigger and those that the running ones call. */
function unattended(registry: Registry, didNotRun: (row: ItemRow) => boolean): ItemRow[] {
  const reached = new Set(
    registry.list('flow').filter((row) => {
      const flow = definitionOf(row, 'flow');
      return flow && triggerOf(flow)?.kind !== 'manual';
    }),
  );
  for (const row of reached) {
    const flow = didNotRun(row) ? undefined : definitionOf(row, 'flow');
    for (const name of flow ? subflowsOf(flow) : []) {
      const called = registry.served({ type: 'flow', name });
      if (called) reached.add(called);
    }
  }
  return [...reached].filter(didNotRun);
}
