import { groupBy } from '@objectsmith/core';
import { COMMITS, PACKAGES, STORAGE, StorageMap, type Store } from '@objectsmith/driver-sql';
import { Registry, type PackageChange } from '@objectsmith/registry';
import { dormantIn } from './dormant-items.js';

/** What is published at one revision, and where its records are kept. */
export interface Snapshot {
  readonly revision: number;
  readonly registry: Registry;
  readonly storage: StorageMap;
}

/** Reads a whole snapshot. The store must see one unchanging state. */
export async function loadSnapshot(store: Store): Promise<Snapshot> {
  const { revision } = await store.revisions();
  const entries = await store.table(STORAGE).find({}, { orderBy: ['id'] });
  return {
    revision,
    registry: Registry.EMPTY.with(
      await store.items.published(),
      await packagesSince(Registry.EMPTY, store),
    ).withDormant(await dormantIn(store)),
    storage: StorageMap.EMPTY.with(entries.map(({ entry }) => ({ after: entry }))),
  };
}

/** Catches up by replaying the commits since a snapshot, or loads afresh past a revision without one. */
export async function advanceSnapshot(
  from: Snapshot,
  store: Store,
  revision: number,
): Promise<Snapshot> {
  const commits = await store
    .table(COMMITS)
    .find(
      { revision: { above: from.revision } },
      { only: ['revision', 'changes'], orderBy: ['revision'] },
    );
  const steps = [...groupBy(commits, (commit) => commit.revision).values()];
  if (steps.length !== revision - from.revision) return loadSnapshot(store);
  const items = commits.flatMap(({ changes }) => changes.items);
  return {
    revision,
    registry: from.registry
      .with(items, await packagesSince(from.registry, store))
      .withDormant(await dormantIn(store)),
    storage: steps.reduce(
      (storage, step) => storage.with(step.flatMap(({ changes }) => changes.storage)),
      from.storage,
    ),
  };
}

async function packagesSince(registry: Registry, store: Store): Promise<PackageChange[]> {
  const rows = await store.table(PACKAGES).find({}, { orderBy: ['installedAt', 'id'] });
  const known = [...registry.packages.keys()].map((id) => ({ id }));
  return [...known, ...rows.map(({ id, ...after }) => ({ id, after }))];
}
