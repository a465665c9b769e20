import { COMMITS, type CommitChanges } from '@objectsmith/driver-sql';
import {
  keyOf,
  sameRow,
  type ItemChange,
  type ItemRow,
  type PackageChange,
} from '@objectsmith/registry';
import gt from 'semver/functions/gt.js';
import type { ChangeContext } from '../change-context.js';

/** How far back a package's log is searched. */
const DEPTH = 200;

const shapesStorage = ({ type, layer }: ItemChange): boolean =>
  layer === 'package' && (type === 'object' || type === 'object_extension');

/**
 * For a shipped package that returns to objects it had before, the commits since then, newest first.
 * A new, higher version that merely looks like an old one is no return, and nor is a corrected one.
 */
export async function retracedCommits(
  { store }: ChangeContext,
  { id, before, after }: PackageChange,
  incoming: ReadonlyMap<string, ItemChange>,
): Promise<CommitChanges[]> {
  const own = [...incoming.values()].filter(
    (change) => shapesStorage(change) && (change.after ?? change.before)?.packageId === id,
  );
  const differing = own.filter((change) => !sameRow(change.before, change.after)).map(keyOf);
  if (!before || !after || differing.length === 0) return [];

  const wanted = after.manifest.version;
  const isUpgrade = gt(wanted, before.manifest.version);
  const commits = await store
    .table(COMMITS)
    .find(
      { packageId: id },
      { only: ['changes'], orderBy: ['revision'], descending: true, limit: DEPTH },
    );
  const then = new Map<string, ItemRow | undefined>();
  let version = before.manifest.version;
  for (const [at, { changes }] of commits.entries()) {
    const record = changes.packages.find((change) => change.id === id);
    // What came before this install is not its to return to.
    if (record && !record.before) break;
    version = record?.before?.manifest.version ?? version;
    for (const change of changes.items.filter(shapesStorage)) {
      then.set(keyOf(change), change.before);
    }
    const isSame =
      differing.every((key) => then.has(key)) &&
      [...then].every(([key, row]) => sameRow(row, incoming.get(key)?.after));
    if (isSame && (!isUpgrade || version === wanted)) {
      return commits.slice(0, at + 1).map((commit) => commit.changes);
    }
  }
  return [];
}
