import { groupBy } from '@objectsmith/core';
import { StorageMap, type Session } from '@objectsmith/driver-sql';
import { Registry, type LegacyRow, type PackageChange } from '@objectsmith/registry';

/** What is published at one revision, and where its records are kept. */
export interface Snapshot {
  readonly revision: number;
  readonly registry: Registry;
  readonly storage: StorageMap;
  readonly legacy: readonly LegacyRow[];
}

/** Reads a whole snapshot. The session must see one unchanging state. */
export async function loadSnapshot(session: Session): Promise<Snapshot> {
  const { revision } = await session.revisions();
  const entries = await session.table('storage').find({}, { orderBy: ['id'] });
  return {
    revision,
    registry: Registry.EMPTY.with(
      await session.items.published(),
      await packagesSince(Registry.EMPTY, session),
    ),
    storage: StorageMap.EMPTY.with(entries.map(({ entry }) => ({ after: entry }))),
    legacy: await session.items.legacy(),
  };
}

/** Catches up by replaying the commits since a snapshot, or loads afresh past a revision without one. */
export async function advanceSnapshot(
  from: Snapshot,
  session: Session,
  revision: number,
): Promise<Snapshot> {
  const commits = await session
    .table('metadataCommit')
    .find(
      { revision: { above: from.revision } },
      { only: ['revision', 'changes'], orderBy: ['revision'] },
    );
  const steps = [...groupBy(commits, (commit) => commit.revision).values()];
  if (steps.length !== revision - from.revision) return loadSnapshot(session);
  const items = commits.flatMap(({ changes }) => changes.items);
  return {
    revision,
    registry: from.registry.with(items, await packagesSince(from.registry, session)),
    storage: steps.reduce(
      (storage, step) => storage.with(step.flatMap(({ changes }) => changes.storage)),
      from.storage,
    ),
    legacy: await session.items.legacy(),
  };
}

async function packagesSince(registry: Registry, session: Session): Promise<PackageChange[]> {
  const rows = await session.table('package').find({}, { orderBy: ['installedAt', 'id'] });
  const known = [...registry.packages.keys()].map((id) => ({ id }));
  return [...known, ...rows.map(({ id, ...after }) => ({ id, after }))];
}
