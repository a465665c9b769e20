import type { Proposal } from '@objectsmith/metadata-protocol';
import type { ItemRow, ItemRules, Registry } from '@objectsmith/registry';
import { armedFlows } from '../armed-flows.js';
import { flowsReached } from '../definition/flow-graph.js';
import { registryWith } from './flow-version.js';

/** A flow that runs, and then all that it calls. */
export function flowsUnder(name: string, registry: Registry): ItemRow[] {
  const armed = armedFlows(registry);
  return flowsReached(name, (each) => armed.get(each)).flatMap(
    (each) => (armed.has(each) && registry.served({ type: 'flow', name: each })) || [],
  );
}

/** Flows that call each other, under the names that a change gives to objects, fields and options. */
export function carryFlows(
  rules: ItemRules,
  flows: readonly ItemRow[],
  { renames: { objects, fields, options }, next }: Proposal,
): ItemRow[] {
  if (objects.size + fields.size + options.size === 0) return [...flows];
  const rewritten = (
    rows: readonly ItemRow[],
    rewrite: (row: ItemRow, registry: Registry) => ItemRow,
  ): ItemRow[] => {
    const registry = registryWith(next.registry, rows);
    return rows.map((row) => rewrite(row, registry));
  };
  const withObjects = rewritten(flows, (row, registry) =>
    rules.rewrite(
      row,
      ({ target, field }) =>
        target.type === 'object' && field === undefined ? objects.get(target.name) : undefined,
      registry,
    ),
  );
  const withFields = rewritten(withObjects, (row, registry) =>
    rules.rewrite(row, ({ target, field = '' }) => fields.get(target.name)?.get(field), registry),
  );
  return rewritten(withFields, (row, registry) =>
    rules.rewriteOptions(
      row,
      ({ target, field = '', option = '' }) => options.get(target.name)?.get(field)?.get(option),
      registry,
    ),
  );
}
