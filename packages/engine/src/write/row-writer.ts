import { chunks, remember } from '@objectsmith/core';
import {
  column,
  mutatorOf,
  oneOf,
  type ColumnEntry,
  type RowUpdate,
  type SqlValue,
  type TableEntry,
  type Transaction,
} from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import { causesOf } from '../changes/cause.js';
import type { ChangeObserver, TableChange } from '../changes/change-observer.js';
import { observersOf, tellObservers, type StoredRow } from '../changes/tell-observers.js';
import {
  storedFields,
  type FieldModel,
  type ObjectModel,
  type StoredField,
} from '../model/object-model.js';
import { fullProjection } from '../read/projection.js';
import type { WriteContext } from '../record-context.js';
import { decodeValue, encodeValue, typeOfColumn } from '../values/field-values.js';
import { isListLookup, listLookupsOf, noteMembers } from './list-members.js';
import { findWhole } from './load-for-write.js';
import { HOOK_WRITES, ROW_CHANGES, type RecordDraft } from './record-draft.js';

// Every row of a record is stored here, so that the observers miss none.

/** SQLite deletes this many rows in a few milliseconds. */
const DELETE_BATCH = 250;

const DELETED_ROWS = 'deleted rows';

const inserted = new WeakMap<ObjectModel, string[]>();

/** For updates and deletes, which the transaction counts. */
function changerOf(transaction: Transaction): ReturnType<typeof mutatorOf> {
  const { tallies } = transaction;
  tallies.set(ROW_CHANGES, (tallies.get(ROW_CHANGES) ?? 0) + 1);
  return mutatorOf(transaction);
}

/** Inserts a draft, or updates the columns that it changed. */
export async function writeRow(draft: RecordDraft): Promise<void> {
  const { model, previous, context } = draft;
  if (!previous) return insertRows(context, model, [draft]);
  const id = previous.id as string;
  const { fields, columns } = changesOf(draft);
  const isStale = draft.mayBeStale && observersOf(context, model, 'update').length > 0;
  const before = isStale ? await findWhole(context, model, id) : previous;
  await changerOf(context.store).update(model, id, columns);
  for (const list of listLookupsOf(context.schema, model)) {
    if (draft.changed(list.field)) {
      await noteMembers(context.store, list, [[id, draft.get(list.field)]]);
    }
  }
  countHookWrite(context);
  // A hook may have deleted it.
  if (!before) return;
  await tellObservers(context, model, 'update', [
    { fields, previous: before, values: draft.values },
  ]);
}

/** Updates records of one object, which nothing has written since they were loaded. */
export async function updateRows(
  context: WriteContext,
  model: ObjectModel,
  drafts: readonly RecordDraft[],
): Promise<void> {
  const rows = drafts.map((draft) => {
    const { previous, values } = draft;
    const { fields, columns } = changesOf(draft);
    return { update: [draft.get('id') as string, columns] as const, fields, previous, values };
  });
  await changerOf(context.store).updateMany(
    model.table,
    rows.map(({ update }) => update),
  );
  for (const list of listLookupsOf(context.schema, model)) {
    const lists = drafts
      .filter((draft) => draft.changed(list.field))
      .map((draft) => [draft.get('id') as string, draft.get(list.field)] as const);
    await noteMembers(context.store, list, lists);
  }
  countHookWrite(context);
  await tellObservers(context, model, 'update', rows);
}

/** The stored fields that a draft has changed, and their new values by column. */
function changesOf(draft: RecordDraft): { fields: StoredField[]; columns: Map<string, SqlValue> } {
  const fields = storedFields(draft.model).filter(({ name }) => draft.changed(name));
  const columns = new Map(fields.map((field) => [field.storage.column, encoded(draft, field)]));
  return { fields, columns };
}

function countHookWrite({ cause, store: { tallies } }: WriteContext): void {
  if (causesOf(cause).some(({ kind }) => kind === 'hook')) {
    tallies.set(HOOK_WRITES, (tallies.get(HOOK_WRITES) ?? 0) + 1);
  }
}

/** Inserts new records of one object. */
export async function insertRows(
  context: WriteContext,
  model: ObjectModel,
  drafts: readonly Pick<RecordDraft, 'values' | 'get'>[],
): Promise<void> {
  const fields = storedFields(model);
  await mutatorOf(context.store).insert(
    model.table,
    remember(inserted, model, () => fields.map(({ storage }) => storage.column)),
    drafts.map((draft) => fields.map((field) => encoded(draft, field))),
  );
  for (const list of listLookupsOf(context.schema, model)) {
    const lists = drafts.map(
      (draft) => [draft.get('id') as string, draft.get(list.field)] as const,
    );
    await noteMembers(context.store, list, lists, { isNew: true });
  }
  const rows = drafts.map(({ values }) => ({ fields, values }));
  await tellObservers(context, model, 'create', rows);
}

function encoded(draft: Pick<RecordDraft, 'get'>, { name, columnType }: FieldModel): SqlValue {
  return encodeValue(draft.get(name), columnType);
}

/** How many records a transaction has deleted, which others still see. */
export function deletedIn({ tallies }: Transaction): number {
  return tallies.get(DELETED_ROWS) ?? 0;
}

/** Deletes rows. `loaded` gives a record as it stood before the delete began, where its roll-ups may have changed since. */
export async function deleteRows(
  context: WriteContext,
  model: ObjectModel,
  ids: Iterable<string>,
  loaded: (id: string) => RecordDraft | undefined,
): Promise<void> {
  const { store, schema } = context;
  const lists = schema.snapshot.storage.columnsOf(model.tableId).filter(isListLookup);
  for (const batch of chunks([...ids], DELETE_BATCH)) {
    store.tallies.set(DELETED_ROWS, deletedIn(store) + batch.length);
    if (observersOf(context, model, 'delete').length === 0) {
      await changerOf(store).delete(model.table, batch);
    } else {
      for await (const rows of lastOf(context, model, batch, loaded)) {
        await changerOf(store).delete(model.table, [...rows.keys()]);
        await tellObservers(context, model, 'delete', [...rows.values()]);
      }
    }
    const emptied = batch.map((id) => [id, null] as const);
    for (const list of lists) await noteMembers(store, list, emptied);
  }
}

/** All that some rows hold, by their ids, a few at a time where they are large. */
async function* lastOf(
  { store, schema, policies, now }: WriteContext,
  model: ObjectModel,
  ids: readonly string[],
  loaded: (id: string) => RecordDraft | undefined,
): AsyncGenerator<Map<string, StoredRow>> {
  const fields = storedFields(model);
  const retired = schema.snapshot.storage.columnsOf(model.tableId).filter((each) => each.retired);
  const projection = fullProjection(policies.of(model), policies, 'deleted', () => ({
    extra: retired.map((each) => column(each.column)),
  }));
  const source = { ...projection.source, guard: oneOf(column('id'), ids) };
  for await (const batch of store.records.scan(source)) {
    const rows = new Map<string, StoredRow>();
    for (const [id, ...row] of batch) {
      const draft = loaded(id);
      const previous: JsonObject =
        draft?.previous && !draft.mayBeStale ? draft.previous : projection.whole(row, now);
      const dormant = retired.map(
        (each, at) =>
          [each.id, decodeValue(row.at(at - retired.length) ?? null, typeOfColumn(each))] as const,
      );
      rows.set(id, {
        fields,
        previous,
        dormant: retired.length > 0 ? new Map(dormant) : undefined,
      });
    }
    yield rows;
  }
}

/** The columns of a table that get new values. */
export interface Rewrite extends Pick<TableChange, 'actor' | 'cause'> {
  table: TableEntry;
  columns: readonly ColumnEntry[];
}

/** Stores the values that a change of metadata gives some fields, and tells of that once. */
export async function rewriteTable(
  transaction: Transaction,
  observers: readonly ChangeObserver[],
  { table, columns, actor, cause }: Rewrite,
  batches: AsyncIterable<Iterable<RowUpdate>> | Iterable<Iterable<RowUpdate>>,
): Promise<void> {
  for await (const batch of batches) await fillColumns(transaction, table, columns, [...batch]);
  const change = {
    tableId: table.id,
    fieldIds: columns.map(({ fieldId }) => fieldId),
    actor,
    cause,
  };
  for (const observer of observers) await observer.tableChanged(change, transaction);
}

/** Stores values in columns, and tells nobody. By itself it is for columns that are not in service, and for an erasure. */
export async function fillColumns(
  transaction: Transaction,
  table: TableEntry,
  columns: readonly ColumnEntry[],
  updates: readonly RowUpdate[],
): Promise<void> {
  await changerOf(transaction).updateMany(table.table, updates);
  for (const list of columns.filter(isListLookup)) {
    const lists = updates
      .filter(([, values]) => values.has(list.column))
      .map(([id, values]) => [id, decodeValue(values.get(list.column) ?? null, 'json')] as const);
    await noteMembers(transaction, list, lists);
  }
}

/** Deletes rows, and tells nobody. It is for an organization that is erased with all that observers keep of it. */
export async function eraseRows(
  transaction: Transaction,
  table: TableEntry,
  columns: readonly ColumnEntry[],
  ids: readonly string[],
): Promise<void> {
  await changerOf(transaction).delete(table.table, ids);
  const emptied = ids.map((id) => [id, null] as const);
  for (const list of columns.filter(isListLookup)) await noteMembers(transaction, list, emptied);
}
