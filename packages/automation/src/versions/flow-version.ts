import { remember } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { keyOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { VERSIONS, type FlowRunRow, type VersionRow } from '../tables.js';
import { withoutRemovedFields } from './without-removed-fields.js';

/** A flow as one run sees it. `registry` has today's objects, and the flows of that version. */
export interface FlowVersion {
  flow: ArmedFlow;
  registry: Registry;
  /** Present for an earlier version. */
  credentials?: VersionRow['credentials'];
}

const known = new WeakMap<Snapshot, Map<string, FlowVersion>>();

/** A flow as it runs today, if it does. */
export function currentVersion(name: string, { registry }: Snapshot): FlowVersion | undefined {
  const flow = armedFlows(registry).get(name);
  return flow && { flow, registry };
}

/** The version that a run has begun with, or is to begin with. */
export async function versionOf(
  { flow: name, version }: Pick<FlowRunRow, 'flow' | 'version'>,
  store: Store,
  snapshot: Snapshot,
): Promise<FlowVersion | undefined> {
  if (version === null || version === snapshot.revision) return currentVersion(name, snapshot);
  const versions = store.table(VERSIONS);
  const { until } =
    (await versions.first(
      { flow: name, until: { above: version } },
      { only: ['until'], orderBy: ['until'] },
    )) ?? {};
  if (until === undefined) return currentVersion(name, snapshot);

  const [built, key] = [
    remember(known, snapshot, () => new Map<string, FlowVersion>()),
    `${until} ${name}`,
  ];
  const row = built.has(key) ? undefined : await versions.first({ flow: name, until });
  if (row) {
    const items = row.items.map((item) => withoutRemovedFields(item, snapshot));
    const registry = registryWith(snapshot.registry, items);
    const flow = armedFlows(registry).get(name);
    if (flow) built.set(key, { flow, registry, credentials: row.credentials });
  }
  return built.get(key);
}

/** A registry that serves some flows in place of its own. */
export function registryWith(registry: Registry, flows: readonly ItemRow[]): Registry {
  const dormant = new Set(registry.dormant);
  for (const flow of flows) dormant.delete(keyOf(flow));
  return registry
    .withDormant(dormant)
    .with(
      flows.map((after) => ({ type: after.type, name: after.name, layer: 'environment', after })),
    );
}
