import {
  COMMITS,
  type CommitRow,
  type StorageChange,
  type StorageEntry,
  type Store,
} from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { HISTORY, packageKey } from '@objectsmith/metadata-protocol';
import { keyOf } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import { madeBy, usedByOthers, type View } from './survey-metadata.js';

/** Dropping a column rewrites its table under the write lock. In a larger one it stays, empty, as retired storage. */
const SMALL_TABLE = 5000;

/** What is left of an organization's packages and items once they are removed. */
export interface Remains {
  revision: number;
  /** Those whose history goes. */
  gone: ItemKey[];
  /** The commits that mention them. */
  commitIds: string[];
  purge: StorageEntry[];
}

const idOf = ({ before, after }: StorageChange): string => (after ?? before)?.id ?? '';

export async function isPresent(
  store: Store,
  { registry }: Snapshot,
  key: ItemKey,
): Promise<boolean> {
  if (key.type === 'package') return registry.packages.has(key.name);
  return registry.served(key) !== undefined || (await store.items.drafts(key)).length > 0;
}

export async function findRemains(view: View, organizationId: string): Promise<Remains> {
  const { store, snapshot } = view;
  const made = await madeBy(store, organizationId);
  const theirs = new Set(made.map(keyOf));
  const commitIds = await commitsOf(store, made);
  const commits: { keys: string[]; storage: StorageChange[]; isTheirs: boolean }[] = [];
  for (const id of commitIds) {
    for (const { items, packageId, changes } of await store.table(COMMITS).find({ id })) {
      const keys = [...items, packageKey(packageId ?? '')].map(keyOf);
      const isTheirs = items.every((item) => theirs.has(keyOf(item)));
      commits.push({ keys, storage: changes.storage, isTheirs });
    }
  }
  const added = new Set(
    commits.flatMap(({ storage, isTheirs }) =>
      isTheirs ? storage.filter(({ before }) => !before).map(idOf) : [],
    ),
  );
  const retired = entriesOf(snapshot).filter((entry) => entry.retired && added.has(entry.id));
  const used = await usedByOthers(view, organizationId, retired);
  const unused = retired.filter((entry) => !used.includes(entry));

  // Others' hidden values come back by an undo, which takes the commits of what held them.
  const needed = new Set(
    commits.flatMap(({ keys, storage }) =>
      storage.some((change) => used.some(({ id }) => id === idOf(change)))
        ? keys.filter((key) => /^(object|object_extension|package)\//.test(key))
        : [],
    ),
  );
  const gone: ItemKey[] = [];
  for (const key of made) {
    if (!needed.has(keyOf(key)) && !(await isPresent(store, snapshot, key))) gone.push(key);
  }
  return { revision: snapshot.revision, gone, commitIds, purge: await droppable(view, unused) };
}

function entriesOf({ storage }: Snapshot): StorageEntry[] {
  return [...storage.tables.values()].flatMap((table) => [table, ...storage.columnsOf(table.id)]);
}

async function commitsOf(store: Store, keys: readonly ItemKey[]): Promise<string[]> {
  const ids: string[][] = [];
  for (const { type, name } of keys) {
    const events = await store.table(HISTORY).find({ type, name }, { only: ['commitId'] });
    ids.push(events.map(({ commitId }) => commitId));
    if (type !== 'package') continue;
    const log = await store.table(COMMITS).find({ packageId: name }, { only: ['id'] });
    ids.push(log.map(({ id }) => id));
  }
  return [...new Set(ids.flat())];
}

/** A table goes with its columns, unless a column that stays points at it. A field goes with all of its columns, or not at all. */
async function droppable(
  { store, snapshot }: View,
  unused: StorageEntry[],
): Promise<StorageEntry[]> {
  const { storage } = snapshot;
  let going: StorageEntry[] = [];
  for (const entry of unused) {
    const table = entry.kind === 'column' ? storage.tables.get(entry.tableId) : undefined;
    const rows = table ? await store.records.countUpTo(table.table, SMALL_TABLE) : 0;
    const isWhole =
      entry.kind === 'table' ||
      storage
        .columnsOf(entry.tableId)
        .every((each) => each.fieldId !== entry.fieldId || unused.includes(each));
    if (isWhole && rows < SMALL_TABLE) going.push(entry);
  }
  for (;;) {
    const all = new Set(
      going.flatMap((entry) => [
        entry,
        ...(entry.kind === 'table' ? storage.columnsOf(entry.id) : []),
      ]),
    );
    const targets = new Set(
      entriesOf(snapshot).map(
        (each) => each.kind === 'column' && !all.has(each) && each.shape.target,
      ),
    );
    if (!going.some(({ id }) => targets.has(id))) return [...all];
    going = going.filter(({ id }) => !targets.has(id));
  }
}

/** Takes what is gone out of the history of metadata, so that no undo brings it back. */
export async function forgetRemains(
  store: Store,
  { gone, commitIds, purge }: Remains,
): Promise<void> {
  const [keys, purged] = [new Set(gone.map(keyOf)), new Set(purge.map(({ id }) => id))];
  const stays = (key: ItemKey): boolean => !keys.has(keyOf(key));
  const commits = store.table(COMMITS);
  for (const key of gone) await store.table(HISTORY).delete(key);
  for (const id of commitIds) {
    const commit = await commits.first({ id });
    if (!commit) continue;
    const changes: CommitRow['changes'] = {
      ...commit.changes,
      items: commit.changes.items.filter(stays),
      drafts: commit.changes.drafts.filter(stays),
      packages: commit.changes.packages.filter((each) => stays(packageKey(each.id))),
      storage: commit.changes.storage.filter((change) => !purged.has(idOf(change))),
    };
    const items = commit.items.filter(stays);
    if (items.length + changes.drafts.length + changes.packages.length > 0) {
      await commits.update({ id }, { items, changes });
      continue;
    }
    const { packageId, parentCommitId } = commit;
    await commits.update({ packageId, parentCommitId: id }, { parentCommitId });
    await commits.delete({ id });
  }
}
