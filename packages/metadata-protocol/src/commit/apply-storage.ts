import { groupBy, present } from '@objectsmith/core';
import { SEQUENCES, STORAGE, type StorageEntry } from '@objectsmith/driver-sql';
import { isListLookup, LIST_MEMBERS, typeOfColumn } from '@objectsmith/engine';
import type { ChangeContext, CommitContext } from '../change-context.js';
import type { StoragePlan } from '../plan/plan-storage.js';
import { rewriteRows } from '../rows/rewrite-rows.js';
import { addedColumns } from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';

/** Carries out a storage plan, and stores the map. */
export async function applyStorage(
  context: CommitContext,
  { binding, changeSet }: Proposal,
  plan: StoragePlan,
): Promise<void> {
  const { store } = context;
  const { schema } = store;
  for (const index of plan.droppedIndexes) await schema.dropIndex(index);
  const indexes = groupBy(plan.addedIndexes, ({ table }) => table);
  const tables = binding.tables.filter((table) => !plan.staged?.tables.has(table));
  for (const table of tables) {
    const { source, entry } = table;
    const added = addedColumns(table).map((each) => ({
      name: each.column,
      type: typeOfColumn(each),
    }));
    const own = indexes.get(entry.table) ?? [];
    if (!source) await schema.createTable(entry.table, added, own);
    else {
      if (added.length > 0) await schema.addColumns(entry.table, added);
      if (!plan.rewrites.has(table)) for (const index of own) await schema.addIndex(index);
    }
  }
  await plan.staged?.finish();
  for (const table of tables) {
    const rewritten = plan.rewrites.get(table);
    await rewriteRows(context, plan.scan, table, [...(rewritten?.keys() ?? [])]);
    // Until they were rewritten, its rows may have held duplicates.
    if (rewritten) {
      for (const index of indexes.get(table.entry.table) ?? []) await schema.addIndex(index);
    }
  }

  for (const entry of changeSet.purge ?? []) await destroy(context, entry, changeSet.purge ?? []);

  for (const { before, after } of binding.changes) {
    if (after) await store.table(STORAGE).put({ id: after.id, entry: after });
    else if (before) await store.table(STORAGE).delete({ id: before.id });
  }
}

async function destroy(
  { store, snapshot }: ChangeContext,
  entry: StorageEntry,
  all: readonly StorageEntry[],
): Promise<void> {
  if (entry.kind === 'table') {
    await store.schema.dropTable(entry.table);

    return;
  }
  const table = present(snapshot.storage.tables.get(entry.tableId), 'its table');
  if (!all.includes(table)) await store.schema.dropColumn(table.table, entry.column);
  if (isListLookup(entry)) await store.table(LIST_MEMBERS).delete({ columnId: entry.id });
  if (!entry.superseded) await store.table(SEQUENCES).delete({ fieldId: entry.fieldId });
}
