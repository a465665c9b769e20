import { COMMITS } from '@objectsmith/driver-sql';
import type { PackageChange } from '@objectsmith/registry';
import { own, type Json } from '@objectsmith/spec';
import gt from 'semver/functions/gt.js';
import type { ChangeContext } from './change-context.js';

/** Where a package returns to an older version: what the commits of newer ones have kept under a name, newest first. */
export async function keptByNewerVersions(
  { store }: ChangeContext,
  { id, before, after }: PackageChange,
  name: string,
): Promise<Json[]> {
  const kept: Json[] = [];
  let version = before?.manifest.version;
  for (let revision: { below: number } | undefined; ;) {
    if (version === undefined || !after || !gt(version, after.manifest.version)) return kept;
    const commit = await store
      .table(COMMITS)
      .first(
        { packageId: id, revision },
        { only: ['revision', 'changes'], orderBy: ['revision'], descending: true },
      );
    if (!commit) return kept;
    const value = own(commit.changes.cleanups, name);
    if (value !== undefined) kept.push(value);
    const record = commit.changes.packages.find((change) => change.id === id);
    if (record) version = record.before?.manifest.version;
    revision = { below: commit.revision };
  }
}
