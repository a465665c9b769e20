import { present } from '@objectsmith/core';
import type {
  ColumnEntry,
  Retirement,
  StorageChange,
  StorageEntry,
  TableEntry,
} from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { isVirtual, sameJson, SYSTEM_FIELDS, toJson } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { fillOf } from '../rows/future-value.js';
import { matchColumns, sameShape, shapeOf } from './match-columns.js';
import type { Matching } from './match-tables.js';
import type { ColumnBinding, TableBinding } from './table-binding.js';

/** What a change does to the storage map. Nothing in it drops, renames or alters a table or column. */
export interface Binding {
  tables: TableBinding[];
  retiredTables: TableEntry[];
  changes: StorageChange[];
}

/** Ties the objects of a change to storage: what they had, what comes back, and what is new. */
export async function bindStorage(
  context: ChangeContext,
  changeSet: ChangeSet,
  matching: Matching,
  objects: ReadonlySet<string>,
  tableOf: (object: string) => TableEntry | undefined,
): Promise<Binding> {
  const binder = new Binder(context, changeSet, matching);
  const live = [...objects].sort().flatMap((name) => matching.after.object(name) ?? []);
  for (const object of live) await binder.placeTable(object, tableOf(object.name));
  const tables = live.map((object) => binder.bindTable(object, tableOf(object.name)));

  const kept = new Set(tables.map(({ entry }) => entry.id));
  const retiredTables = [...objects]
    .sort()
    .flatMap((name) => context.snapshot.storage.tableOf(name) ?? [])
    .filter(({ id }) => !kept.has(id));
  for (const entry of retiredTables) binder.retire(entry);
  binder.settleRestorable();
  return { tables, retiredTables, changes: [...binder.changes.values()] };
}

class Binder {
  readonly changes = new Map<string, StorageChange>();
  readonly #tables = new Map<string, TableEntry>();
  readonly #newTables = new Set<string>();
  readonly #retirement: Retirement;

  constructor(
    private readonly context: ChangeContext,
    private readonly changeSet: ChangeSet,
    private readonly matching: Matching,
  ) {
    this.#retirement = { at: context.now, revision: context.snapshot.revision + 1 };
  }

  async placeTable(
    { name, packageId }: ResolvedObject,
    source: TableEntry | undefined,
  ): Promise<void> {
    const table =
      source?.table ?? (await this.context.store.schema.freeTableName(name, this.#newTables));
    const entry: TableEntry = {
      kind: 'table',
      id: source?.id ?? newId(),
      object: name,
      packageId,
      table,
      retired: null,
      restorable: true,
    };
    this.#newTables.add(table);
    this.#tables.set(name, entry);
    this.#set(source, entry);
  }

  bindTable(object: ResolvedObject, source: TableEntry | undefined): TableBinding {
    const { storage, registry } = this.context.snapshot;
    const entry = present(this.#tables.get(object.name), 'a placed table');
    const previous = source && !source.retired ? registry.object(source.object) : undefined;
    const existing = storage.columnsOf(entry.id);
    const sources = source && matchColumns(this.matching, object, source, this.#tableIdOf).entries;
    const taken = new Set([...SYSTEM_FIELDS, ...existing.map(({ column }) => column)]);

    const columns = [...object.fields.values()]
      .filter((field) => !isVirtual(field))
      .map((field): ColumnBinding => {
        const from = sources?.get(field.name);
        const restored = from !== undefined && (!previous || from.retired !== null);
        return {
          field,
          source: from,
          restored,
          previous: from && !restored ? previous?.fields.get(from.field) : undefined,
          ...this.#bindColumn(field, from, entry, taken),
        };
      });

    const used = new Set(columns.map((binding) => binding.entry.fieldId));
    const retiredColumns = existing.filter(
      (column) => !column.retired && !used.has(column.fieldId),
    );
    for (const column of retiredColumns) this.retire(column);
    // An object takes its retired columns along to another package.
    for (const column of existing) {
      const follows =
        column.retired && column.packageId === source?.packageId && !this.changes.has(column.id);
      if (follows) this.#set(column, { ...column, packageId: entry.packageId });
    }
    return { object, previous, source, entry, columns, retiredColumns };
  }

  retire(entry: StorageEntry): void {
    const restorable = this.matching.hints.was.get(entry.id)?.restorable ?? this.#keepsData;
    this.#set(entry, { ...entry, retired: this.#retirement, restorable });
  }

  /** An uninstall that keeps no data also closes what its package retired earlier; its undo reopens that. */
  settleRestorable(): void {
    const { packageId, origin } = this.changeSet;
    const undoes = origin.kind === 'undo';
    if (!undoes && this.#keepsData) return;
    const { storage } = this.context.snapshot;
    for (const table of storage.tables.values()) {
      for (const entry of [table, ...storage.columnsOf(table.id)]) {
        if (!entry.retired || this.changes.has(entry.id)) continue;
        const restorable = undoes
          ? this.matching.hints.was.get(entry.id)?.restorable
          : entry.restorable && entry.packageId !== packageId;
        if (restorable !== undefined) this.#set(entry, { ...entry, restorable });
      }
    }
  }

  get #keepsData(): boolean {
    const { origin } = this.changeSet;
    return origin.kind !== 'uninstall' || origin.keepData;
  }

  #bindColumn(
    field: ResolvedField,
    source: ColumnEntry | undefined,
    table: TableEntry,
    taken: Set<string>,
  ): Pick<ColumnBinding, 'entry' | 'isNew'> {
    const shape = shapeOf(field, this.#tableIdOf);
    const hinted = this.matching.hints.column(table.id, field.name);
    const earlier =
      hinted &&
      this.context.snapshot.storage.columnsOf(table.id).find(({ id }) => id === hinted.id);
    const reused = [earlier, source].find(
      (column) => column && column.fieldId === source?.fieldId && sameShape(column.shape, shape),
    );

    const { now } = this.context;
    const conversion = source
      ? { from: source.id, at: now, options: field.options, fill: fillOf(field, new Date(now)) }
      : null;
    const id = reused?.id ?? newId();
    const entry: ColumnEntry = {
      kind: 'column',
      id,
      tableId: table.id,
      fieldId: source?.fieldId ?? id,
      field: field.name,
      packageId: field.packageId,
      column: reused?.column ?? this.context.store.schema.freeColumnName(field.name, taken),
      shape,
      conversion: reused ? reused.conversion : conversion,
      superseded: false,
      retired: null,
      restorable: true,
    };
    taken.add(entry.column);
    this.#set(reused, entry);
    if (source && source !== reused) {
      this.#set(source, { ...source, superseded: true, retired: this.#retirement });
    }
    return { entry, isNew: !reused };
  }

  readonly #tableIdOf = (object: string): string | undefined =>
    (this.#tables.get(object) ?? this.context.snapshot.storage.tableOf(object))?.id;

  #set(before: StorageEntry | undefined, after: StorageEntry): void {
    if (!before || !sameJson(toJson(before), toJson(after))) {
      this.changes.set(after.id, { before, after });
    }
  }
}
