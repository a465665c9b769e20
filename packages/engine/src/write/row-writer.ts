import { chunks, present, remember } from '@objectsmith/core';
import {
  mutatorOf,
  type RowUpdate,
  type SqlValue,
  type Transaction,
} from '@objectsmith/driver-sql';
import { own, type Json, type JsonObject } from '@objectsmith/spec';
import { causesOf } from '../changes/cause.js';
import type {
  ChangeObserver,
  FieldValues,
  RowChange,
  TableChange,
  WriteAction,
  WriteScene,
} from '../changes/change-observer.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { userIn } from '../model/record-scope.js';
import type { WriteContext } from '../record-context.js';
import { encodeValue } from '../values/field-values.js';
import { findWhole, loadWhole } from './load-for-write.js';
import { HOOK_WRITES, type RecordDraft } from './record-draft.js';

// Every row of a record is stored here, so that the observers miss none.

const NONE: FieldValues = new Map();

/** SQLite deletes this many rows in a few milliseconds. */
const DELETE_BATCH = 250;

/** The observers that want to hear of a write. A system object tells only its owner. */
export function observersOf(
  { observers, schema }: WriteContext,
  model: ObjectModel,
  action: WriteAction,
): ChangeObserver[] {
  return observers.filter(
    (each) => !model.system && each.watches(schema.registry, model.name, action),
  );
}

/** Inserts a draft, or updates the columns that it changed. */
export async function writeRow(draft: RecordDraft): Promise<void> {
  const { model, previous, context } = draft;
  if (!previous) return insertRows(context, model, [draft]);
  const fields = storedFields(model).filter(({ name }) => draft.changed(name));
  const values = new Map(fields.map((field) => [field.storage.column, encoded(draft, field)]));
  const before =
    observersOf(context, model, 'update').length > 0 ? await asStored(draft) : previous;
  await mutatorOf(context.store).update(model.table, previous.id as string, values);
  if (causesOf(context.cause).some(({ kind }) => kind === 'hook')) {
    const { tallies } = context.store;
    tallies.set(HOOK_WRITES, (tallies.get(HOOK_WRITES) ?? 0) + 1);
  }
  if (before) await tell(draft, 'update', fields, before);
}

/** A record as it stands just before its write, unless a hook has deleted it. */
async function asStored(draft: RecordDraft): Promise<JsonObject | undefined> {
  const { context, model, previous } = draft;
  return draft.mayBeStale ? findWhole(context, model, draft.get('id') as string) : previous;
}

/** Inserts new records of one object. */
export async function insertRows(
  context: WriteContext,
  model: ObjectModel,
  drafts: readonly RecordDraft[],
): Promise<void> {
  const fields = storedFields(model);
  await mutatorOf(context.store).insert(
    model.table,
    fields.map(({ storage }) => storage.column),
    drafts.map((draft) => fields.map((field) => encoded(draft, field))),
  );
  if (observersOf(context, model, 'create').length === 0) return;
  for (const draft of drafts) await tell(draft, 'create', fields);
}

function encoded(draft: RecordDraft, { name, columnType }: FieldModel): SqlValue {
  return encodeValue(draft.get(name), columnType);
}

/** Deletes rows. Where an observer watches that, `loaded` has to give each record as it last stood. */
export async function deleteRows(
  context: WriteContext,
  model: ObjectModel,
  ids: Iterable<string>,
  loaded: (id: string) => RecordDraft | undefined,
): Promise<void> {
  const rows = mutatorOf(context.store);
  if (observersOf(context, model, 'delete').length === 0) {
    for (const batch of chunks([...ids], DELETE_BATCH)) await rows.delete(model.table, batch);
    return;
  }
  for (const id of ids) {
    const draft = loaded(id);
    const before = draft && (await asStored(draft));
    // A hook may have deleted it already.
    if ((await rows.delete(model.table, [id])) === 0) continue;
    await tell(present(draft, 'the deleted record'), 'delete', storedFields(model), before);
  }
}

/** Stores the values that a change of metadata gives some fields, and tells of that once. */
export async function rewriteTable(
  transaction: Transaction,
  observers: readonly ChangeObserver[],
  { table, ...change }: TableChange & { table: string },
  batches: AsyncIterable<Iterable<RowUpdate>>,
): Promise<void> {
  for await (const updates of batches) await mutatorOf(transaction).updateMany(table, updates);
  for (const observer of observers) await observer.tableChanged(change, transaction);
}

type StoredField = FieldModel & Required<Pick<FieldModel, 'storage'>>;

const stored = new WeakMap<ObjectModel, StoredField[]>();

function storedFields(model: ObjectModel): StoredField[] {
  return remember(stored, model, () =>
    [...model.allFields.values()].filter(
      (field): field is StoredField => field.storage !== undefined,
    ),
  );
}

async function tell(
  draft: RecordDraft,
  action: WriteAction,
  fields: readonly StoredField[],
  previous?: JsonObject,
): Promise<void> {
  const { context, model, organizationId } = draft;
  const observers = observersOf(context, model, action);
  if (observers.length === 0) return;

  const valuesBy = (read: (name: string) => Json): FieldValues =>
    new Map(fields.map(({ name, storage }) => [storage.fieldId, read(name)]));
  const recordId = draft.get('id') as string;
  const change: RowChange = {
    tableId: model.tableId,
    recordId,
    organizationId: draft.get('organization_id') as string | null,
    action,
    actor: context.access.user?.id ?? null,
    cause: context.cause,
    before: previous ? valuesBy((name) => own(previous, name) ?? null) : NONE,
    after: action === 'delete' ? NONE : valuesBy((name) => draft.get(name)),
  };
  const scene: WriteScene = {
    transaction: context.store,
    snapshot: context.schema.snapshot,
    object: model.name,
    organizationId,
    user: userIn(context.access, organizationId),
    previous,
    record: async () =>
      action === 'delete' && previous ? previous : loadWhole(context, model, recordId),
  };
  for (const observer of observers) await observer.rowChanged(change, scene);
}
