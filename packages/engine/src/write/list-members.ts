import { chunks, remember } from '@objectsmith/core';
import {
  COLUMNS,
  defineTable,
  type ColumnEntry,
  type Store,
  type Transaction,
} from '@objectsmith/driver-sql';
import { LIMITS, type Json } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import type { Schema } from '../model/schema.js';

const { label } = COLUMNS;

/** The ids that each list lookup holds, since no index looks into a list. It may name more than the list does, never fewer. */
export const LIST_MEMBERS = defineTable({
  name: 'sys_list_member',
  since: 6,
  columns: { columnId: label(), recordId: label(), targetId: label() },
  primaryKey: ['columnId', 'recordId', 'targetId'],
  indexes: [['targetId']],
});

const known = new WeakMap<ObjectModel, ColumnEntry[]>();

/** Whether a column holds lists of the ids of records. */
export function isListLookup({ shape }: ColumnEntry): boolean {
  return shape.list && shape.target !== null;
}

/** The columns of an object's list lookups. */
export function listLookupsOf({ snapshot }: Schema, model: ObjectModel): ColumnEntry[] {
  return remember(known, model, () =>
    snapshot.storage.columnsOf(model.tableId).filter((each) => !each.retired && isListLookup(each)),
  );
}

/** Notes what a column holds in some records, by their ids. Unless those are new, that replaces what it held. */
export async function noteMembers(
  transaction: Transaction,
  { id: columnId }: ColumnEntry,
  lists: readonly (readonly [string, Json])[],
  { isNew = false } = {},
): Promise<void> {
  const members = transaction.table(LIST_MEMBERS);
  for (const batch of chunks(lists, LIMITS.records)) {
    if (!isNew) await members.delete({ columnId, recordId: batch.map(([id]) => id) });
    await members.insert(
      batch.flatMap(([recordId, list]) =>
        [...new Set(list as string[] | null)].map((targetId) => ({ columnId, recordId, targetId })),
      ),
    );
  }
}

/** The records whose lists may hold any of these ids. */
export async function holdersOf(
  store: Store,
  { id: columnId }: ColumnEntry,
  ids: readonly string[],
): Promise<string[]> {
  const rows = await store
    .table(LIST_MEMBERS)
    .find({ targetId: ids }, { only: ['columnId', 'recordId'] });
  // Asked by its column too, a database without statistics would read all of that column's members.
  return [...new Set(rows.flatMap((row) => (row.columnId === columnId ? [row.recordId] : [])))];
}
