import type { CommitChanges, StorageEntry } from '@objectsmith/driver-sql';
import { commitsSince, type Reading } from './commits-since.js';

/** The names that tables and fields have had before their present ones, oldest first, by their ids. */
export type EarlierNames = ReadonlyMap<string, readonly string[]>;

interface Rename {
  id: string;
  from: string;
  to: string;
}

/** Reads the earlier names from the whole logs of some packages. A rename that was undone does not count. */
export async function readEarlierNames(
  reading: Reading,
  packageIds: readonly (string | null)[],
): Promise<EarlierNames> {
  const renames: (Rename & { revision: number; isUndo: boolean })[] = [];
  // An item may have been renamed before a package adopted it.
  for (const packageId of new Set([...packageIds, null])) {
    for await (const { revision, operation, changes } of commitsSince(reading, 0, packageId)) {
      const isUndo = operation === 'revert';
      renames.push(...renamesIn(changes).map((rename) => ({ ...rename, revision, isUndo })));
    }
  }
  const earlier = new Map<string, string[]>();
  for (const { id, from, to, isUndo } of renames.sort((a, b) => a.revision - b.revision)) {
    const names = earlier.get(id) ?? [];
    const at = isUndo ? names.lastIndexOf(to) : -1;
    earlier.set(id, at < 0 ? [...names, from] : names.slice(0, at));
  }
  return earlier;
}

function renamesIn({ storage }: CommitChanges): Rename[] {
  const namesOf = (entries: (StorageEntry | undefined)[]): Map<string, string> =>
    new Map(
      entries.flatMap((entry): [string, string][] => {
        if (entry?.kind === 'table') return [[entry.id, entry.object]];
        return entry && !entry.superseded ? [[entry.fieldId, entry.field]] : [];
      }),
    );
  const after = namesOf(storage.map((change) => change.after));
  return [...namesOf(storage.map((change) => change.before))].flatMap(([id, from]) => {
    const to = after.get(id) ?? from;
    return to === from ? [] : [{ id, from, to }];
  });
}
