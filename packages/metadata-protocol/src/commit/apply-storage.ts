import { present } from '@objectsmith/core';
import type { StorageEntry, Transaction } from '@objectsmith/driver-sql';
import { columnTypeOf } from '@objectsmith/engine';
import type { Run } from '../change-set.js';
import type { StoragePlan } from '../plan/plan-storage.js';
import { rewriteRows } from '../rows/rewrite-rows.js';
import type { Proposal } from '../write-path/propose.js';

/** Carries out a storage plan, and stores the map. */
export async function applyStorage(
  run: Run & { session: Transaction },
  { binding, next, changeSet }: Proposal,
  plan: StoragePlan,
): Promise<void> {
  const { session } = run;
  const { schema } = session;
  for (const index of plan.droppedIndexes) await schema.dropIndex(index);
  for (const { source, entry, columns } of binding.tables) {
    const added = columns
      .filter(({ isNew }) => isNew)
      .map((column) => ({ name: column.entry.column, type: columnTypeOf(column.field) }));
    if (!source) await schema.createTable(entry.table, added);
    else if (added.length > 0) await schema.addColumns(entry.table, added);
  }
  for (const [table, columns] of plan.rewrites) await rewriteRows(run, next, table, columns);
  for (const index of plan.addedIndexes) await schema.addIndex(index);
  for (const entry of changeSet.purge ?? []) await destroy(run, entry, changeSet.purge ?? []);

  for (const { before, after } of binding.changes) {
    if (after) await session.table('storage').put({ id: after.id, entry: after });
    else if (before) await session.table('storage').delete({ id: before.id });
  }
}

async function destroy(
  { session, snapshot }: Run,
  entry: StorageEntry,
  all: readonly StorageEntry[],
): Promise<void> {
  if (entry.kind === 'table') {
    await session.schema.dropTable(entry.table);
    await session.table('seedRecord').delete({ tableId: entry.id });
    return;
  }
  const table = present(snapshot.storage.tables.get(entry.tableId), 'its table');
  if (!all.includes(table)) await session.schema.dropColumn(table.table, entry.column);
  if (!entry.superseded) await session.table('sequence').delete({ fieldId: entry.fieldId });
}
