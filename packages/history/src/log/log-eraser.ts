import { chunks } from '@objectsmith/core';
import {
  and,
  column,
  not,
  oneOf,
  or,
  type Predicate,
  type StorageEntry,
  type Store,
  type Transaction,
} from '@objectsmith/driver-sql';
import { newId, type Snapshot } from '@objectsmith/engine';
import type { Eraser, Erasure, OrganizationErasure } from '@objectsmith/feature';
import { CHANGES, ENTRIES, type Entry } from '../tables.js';
import { touching } from './find-changes.js';

/** How many tables and columns one statement asks about. */
const ASKED = 50;

/** Takes erased users and records out of old values, so that no undo brings them back. */
export const logEraser: Eraser = {
  async organization(erasure) {
    const tableId = await erasure.batch(sharedTables);
    if (tableId.length > 0) {
      await eraseOnceOwn(erasure, tableId);
      await cleanValues(erasure, { tableId }, true);
      await disownShared(erasure, tableId);
    }
    await erasure.batch((transaction) => keepTheEnd(transaction, erasure.organizationId));
  },
  member: (erasure) =>
    cleanValues(erasure, { organizationId: erasure.organizationId }, holds(erasure.user.id)),
  async accounts(erasure) {
    const tableId = await erasure.batch(sharedTables);
    const named = or(...erasure.users.map(({ id }) => holds(id)));
    if (tableId.length > 0) await cleanValues(erasure, { tableId }, named);
  },
  usedByOthers,
};

/** The tables outside tenancy. A retired one has no definition, so any of its rows tells. */
async function sharedTables(store: Store, { storage, registry }: Snapshot): Promise<string[]> {
  const ids: string[] = [];
  for (const { id, table, object, retired } of storage.tables.values()) {
    const source = { table, columns: [column('organization_id')], guard: true };
    const isShared = retired
      ? (await store.records.select(source, { limit: 1 }))[0]?.[0] === null
      : registry.object(object)?.tenanted === false;
    if (isShared) ids.push(id);
  }
  return ids;
}

/** The entries that have a text among their values, or the names of those. */
function holds(text: string): Predicate {
  return or(
    ...['former', 'earlier'].map((name): Predicate => ({
      kind: 'text',
      subject: column(name),
      match: 'contains',
      text,
    })),
  );
}

function cleanValues(
  erasure: Erasure,
  where: { tableId: string[] } | { organizationId: string },
  matching: Predicate,
): Promise<void> {
  const only = ['seq', 'tableId', 'former', 'earlier'] as const;
  return erasure.each(ENTRIES, { where, matching, only }, async (entries, store, snapshot) => {
    for (const { seq, tableId, ...stored } of entries) {
      const clean = async (values: Entry['former']): Promise<Entry['former']> =>
        values && erasure.clean(store, snapshot, tableId, values);
      const [former, earlier] = [await clean(stored.former), await clean(stored.earlier)];
      if (former === stored.former && earlier === stored.earlier) continue;
      await store.table(ENTRIES).update({ seq }, { former, earlier });
    }
  });
}

/** An object can leave tenancy once its records are deleted. The history of those is still their organization's. */
function eraseOnceOwn(erasure: OrganizationErasure, tableId: string[]): Promise<void> {
  const { organizationId } = erasure;
  const where = { organizationId, tableId };
  const query = { where, matching: holds(organizationId), only: ['recordId', 'former'] as const };
  return erasure.each(ENTRIES, query, (entries, store) => {
    const own = entries.filter(({ former }) => former?.organization_id === organizationId);
    return store.table(ENTRIES).delete({ ...where, recordId: own.map(({ recordId }) => recordId) });
  });
}

/** What an organization wrote outside tenancy stays, and so does its history: others' undos rest on that. */
async function disownShared(erasure: OrganizationErasure, tableId: string[]): Promise<void> {
  const { organizationId } = erasure;
  const matching = or(...tableId.map((id) => touching(id)));
  await erasure.each(
    CHANGES,
    { where: { organizationId }, matching, only: ['seq', 'counts'] },
    async (changes, store) => {
      for (const { seq, counts } of changes) {
        const shared = counts.filter(([id]) => tableId.includes(id));
        await store
          .table(CHANGES)
          .update(
            { seq },
            { organizationId: '', userId: null, keyId: null, subject: null, counts: shared },
          );
      }
    },
  );
  await erasure.each(
    ENTRIES,
    { where: { organizationId, tableId }, only: ['seq'] },
    (entries, store) =>
      store.table(ENTRIES).update({ seq: entries.map(({ seq }) => seq) }, { organizationId: '' }),
  );
}

/** The last change stays as a blank. Others' streams may stand at it, and SQLite would give its `seq` out again. */
async function keepTheEnd(transaction: Transaction, organizationId: string): Promise<void> {
  const changes = transaction.table(CHANGES);
  const ends = [await changes.first({}, { orderBy: ['seq'], descending: true })];
  if (transaction.hasRowLocks) {
    const orderBy = ['round', 'seq'] as const;
    ends.push(await changes.first({ round: { above: 0 } }, { orderBy, descending: true }));
  }
  for (const end of ends) {
    if (end?.organizationId !== organizationId) continue;
    const blank = {
      organizationId: '',
      userId: null,
      keyId: null,
      subject: null,
      size: 0,
      counts: [],
    };
    await changes.update({ seq: end.seq }, { ...blank, id: newId() });
  }
}

async function usedByOthers(
  { store, organizationId }: { store: Store; organizationId: string },
  candidates: readonly StorageEntry[],
): Promise<StorageEntry[]> {
  const foreign = not(oneOf(column('organization_id'), [organizationId]));
  const inTable = (id: string): Predicate => oneOf(column('table_id'), [id]);
  const testOf = (each: StorageEntry): Predicate =>
    each.kind === 'table'
      ? inTable(each.id)
      : and(inTable(each.tableId), holds(`"${each.column}":`));
  const used: StorageEntry[] = [];
  const isUsed = async (some: readonly StorageEntry[]): Promise<boolean> => {
    const matching = and(foreign, or(...some.map(testOf)));
    return (await store.table(ENTRIES).first({}, { matching, only: ['seq'] })) !== undefined;
  };
  // Each question reads the whole log, and the usual answer is no.
  for (const some of chunks(candidates, ASKED)) {
    if (!(await isUsed(some))) continue;
    for (const each of some) if (await isUsed([each])) used.push(each);
  }
  return used;
}
