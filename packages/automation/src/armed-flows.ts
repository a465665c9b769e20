import { remember } from '@objectsmith/core';
import { definitionOf, type Registry } from '@objectsmith/registry';
import { byName } from '@objectsmith/spec';
import type { ArmedFlow } from './definition/armed-flow.js';
import { variablesOf } from './definition/flow-graph.js';
import { triggerOf, whyUnarmed } from './definition/flow-trigger.js';

const known = new WeakMap<Registry, Map<string, ArmedFlow>>();

/** The flows that run under a snapshot, in the order of their names. */
export function armedFlows(registry: Registry): ReadonlyMap<string, ArmedFlow> {
  return remember(known, registry, () => {
    const armed = new Map<string, ArmedFlow>();
    for (const row of registry.list('flow').sort(byName)) {
      const isOn = registry.isEnabled(row.packageId) && !registry.isDormant(row);
      const flow = isOn ? definitionOf(row, 'flow') : undefined;
      const trigger = flow && whyUnarmed(flow) === undefined && triggerOf(flow);
      if (trigger) {
        armed.set(row.name, {
          ...flow,
          packageId: row.packageId,
          trigger,
          variableNames: variablesOf(flow),
        });
      }
    }
    return armed;
  });
}
