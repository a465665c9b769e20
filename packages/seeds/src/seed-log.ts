import { chunks } from '@objectsmith/core';
import { newId } from '@objectsmith/engine';
import {
  keptBy,
  keptByNewerVersions,
  type ChangeContext,
  type ChangeSet,
  type CommitContext,
  type Contribution,
  type Proposal,
} from '@objectsmith/metadata-protocol';
import { LIMITS, type Json } from '@objectsmith/spec';
import { SEED_RECORDS, SEED_WRITES, type Cells, type SeedWrite } from './tables.js';

const NAME = 'seeds.writes';

/** Stores a change's writes, and gives what its commit has to keep for `writesToUndo`. */
export async function logWrites(
  { store }: CommitContext,
  writes: readonly SeedWrite[],
): Promise<Contribution['kept']> {
  if (writes.length === 0) return undefined;
  const changeId = newId();
  await store.table(SEED_WRITES).insert(writes.map((write) => ({ ...write, changeId })));
  return { [NAME]: changeId };
}

/**
 * The writes that a change takes back, newest first. An older version of a package is no undo: it
 * finds its values where it left them, and the records that newer versions made stay.
 */
export async function writesToUndo(
  context: ChangeContext,
  changeSet: ChangeSet,
): Promise<SeedWrite[]> {
  const { origin, items = [], packages = [] } = changeSet;
  if (origin.kind === 'undo') {
    // Packages that landed together share a change, and so do the seeds of one package.
    const scope =
      origin.of === 'item'
        ? { seed: items.filter(({ type }) => type === 'seed').map(({ name }) => name) }
        : { packageId: packages.map(({ id }) => id) };
    return find(context, keptBy(changeSet, NAME), scope);
  }
  const writes: SeedWrite[][] = [];
  for (const change of origin.kind === 'shipment' ? packages : []) {
    const kept = await keptByNewerVersions(context, change, NAME);
    writes.push(await find(context, kept, { packageId: [change.id] }));
  }
  return writes.flat().filter(({ cellsBefore, cellsAfter }) => cellsBefore && cellsAfter);
}

async function find(
  { store }: ChangeContext,
  changeIds: readonly Json[],
  scope: { seed: string[] } | { packageId: string[] },
): Promise<SeedWrite[]> {
  const found = [];
  for (const changeId of chunks([...new Set(changeIds as string[])], LIMITS.records)) {
    found.push(await store.table(SEED_WRITES).find({ changeId, ...scope }));
  }
  return found
    .flat()
    .sort((a, b) => b.seq - a.seq)
    .map(({ seq, changeId, ...write }) => write);
}

/** A purge destroys the copies of its values too. */
export async function purgeWrites(
  { store }: CommitContext,
  { changeSet: { purge = [] }, next }: Proposal,
): Promise<void> {
  const log = store.table(SEED_WRITES);
  for (const { id: tableId } of purge.filter(({ kind }) => kind === 'table')) {
    await store.table(SEED_RECORDS).delete({ tableId });
    await log.delete({ tableId });
  }
  const columns = purge.filter((entry) => entry.kind === 'column');
  const purged = new Set(columns.map(({ id }) => id));
  for (const tableId of new Set(columns.map((entry) => entry.tableId))) {
    const left = new Set(next.storage.columnsOf(tableId).map((entry) => entry.fieldId));
    const gone = new Set(columns.map(({ fieldId }) => fieldId).filter((id) => !left.has(id)));
    const without = (cells: Cells | null): Cells | null =>
      cells &&
      Object.fromEntries(
        Object.entries(cells)
          .filter(([fieldId]) => !gone.has(fieldId))
          .map(([fieldId, { earlier = {}, ...cell }]) => [
            fieldId,
            {
              ...cell,
              earlier: Object.fromEntries(
                Object.entries(earlier).filter(([id]) => !purged.has(id)),
              ),
            },
          ]),
      );
    const only = ['seq', 'cellsBefore', 'cellsAfter'] as const;
    for (const { seq, cellsBefore, cellsAfter } of await log.find({ tableId }, { only })) {
      await log.update(
        { seq },
        { cellsBefore: without(cellsBefore), cellsAfter: without(cellsAfter) },
      );
    }
  }
}
