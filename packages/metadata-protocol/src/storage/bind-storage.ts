import { present } from '@objectsmith/core';
import type {
  ColumnEntry,
  ColumnShape,
  Retirement,
  StorageChange,
  StorageEntry,
  TableEntry,
} from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { isVirtual, sameJson, SYSTEM_FIELDS, toJson } from '@objectsmith/spec';
import { clockOf, type ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { renamedOptionsOf } from '../renames/option-renames.js';
import { withArrival } from './arrivals.js';
import { backfillOf, heirsOf, moveOf } from './backfill-of.js';
import { bindColumn, type Site } from './bind-column.js';
import { differsByReader } from './differs-by-reader.js';
import { matchColumns, sameShape, shapeOf } from './match-columns.js';
import { goesBack, type Matching } from './matching.js';
import { staleExpressions } from './stale-expressions.js';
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
  for (const entry of retiredTables) {
    binder.retire(entry);
    binder.resetColumns(entry);
  }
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
    this.#retirement = {
      at: context.now,
      revision: context.snapshot.revision + 1,
      isUndo: goesBack(matching) || undefined,
    };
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
    const matches = source && matchColumns(this.matching, object, source, this.#tableIdOf);
    const bind = (moving: readonly string[]): ColumnBinding[] => {
      const site = this.#siteOf(entry, existing);
      return [...object.fields.values()]
        .filter((field) => !isVirtual(field))
        .map((field) => {
          const [from, was] = [
            matches?.entries.get(field.name),
            matches?.predecessorOf(field.name),
          ];
          const restored = from !== undefined && (!previous || from.retired !== null);
          const shape = shapeOf(field, this.#tableIdOf);
          const stored = was && isVirtual(was) && !shape.computed ? was : undefined;
          const hadNoValue = Boolean(
            stored && previous && differsByReader(registry, { object: previous, field: stored }),
          );
          const virtualName = hadNoValue ? undefined : stored?.name;
          const earlier = source && from && this.#earlier(source, from, field.name, shape);
          const renamedOptions = renamedOptionsOf(this.matching, field, from, was);
          return {
            field,
            renamedOptions,
            source: from,
            restored,
            hadNoValue,
            previous: from && !restored ? was : undefined,
            ...bindColumn(site, {
              field,
              shape,
              source: from,
              earlier: earlier === from && virtualName === undefined ? undefined : earlier,
              virtualName,
              renamedOptions,
              mustMove: moving.includes(field.name),
            }),
          };
        });
    };
    let columns = bind([]);
    const stale = source ? staleExpressions(object, previous, columns) : [];
    // Under a unique index, a row's new value may be one that another row has yet to give up.
    const moving = columns.flatMap(({ field, previous: was }) =>
      was && isUnique(was, previous) && stale.some(({ name }) => name === field.name)
        ? field.name
        : [],
    );
    if (moving.length > 0) columns = bind(moving);
    const used = new Set(columns.map((binding) => binding.entry.fieldId));
    const retiredColumns = existing.filter(
      (column) => !column.retired && !used.has(column.fieldId),
    );
    if (source) {
      const table = { object, previous, columns, retiredColumns, stale };
      const move = moveOf(table, existing);
      columns = columns.map((binding) => {
        const backfill = backfillOf(move, binding, goesBack(this.matching));
        const heirs = backfill || !binding.restored ? [] : heirsOf(move, binding);
        const isRedone = binding.source?.retired?.isUndo === true && !goesBack(this.matching);
        return withArrival(table, { ...binding, backfill, heirs, isRedone }, this.context.now);
      });
    }
    for (const binding of columns) this.#record(binding, existing);
    for (const column of retiredColumns) this.retire(column);
    // An object takes its retired columns along to another package.
    for (const column of existing) {
      const follows =
        column.retired && column.packageId === source?.packageId && !this.changes.has(column.id);
      if (follows) this.#set(column, { ...column, packageId: entry.packageId });
    }
    return { object, previous, source, entry, columns, retiredColumns, stale };
  }

  retire(entry: StorageEntry): void {
    const restorable = this.matching.hints.was.get(entry.id)?.restorable ?? this.#keepsData;
    this.#set(entry, { ...entry, retired: this.#retirement, restorable });
  }

  /** An undo that retires a table again leaves its fields under the names that they had then, for a later install. */
  resetColumns(table: TableEntry): void {
    const { hints, before } = this.matching;
    if (!hints.was.get(table.id)?.retired) return;
    const then = new Map(
      [...hints.was.values()].flatMap((entry) =>
        entry?.kind === 'column' && !entry.superseded ? [[entry.fieldId, entry]] : [],
      ),
    );
    for (const column of before.storage.columnsOf(table.id)) {
      if (column.superseded || !hints.touched(column.fieldId)) continue;
      const { field, retired, restorable } = then.get(column.fieldId) ?? {
        ...column,
        retired: column.retired ?? this.#retirement,
      };
      this.#set(column, { ...column, field, retired, restorable });
    }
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

  #siteOf(table: TableEntry, existing: readonly ColumnEntry[]): Site {
    const taken = new Set([...SYSTEM_FIELDS, ...existing.map(({ column }) => column)]);
    return {
      table,
      existing,
      retirement: this.#retirement,
      clock: clockOf(this.context),
      nameColumn: (field) => {
        const name = this.context.store.schema.freeColumnName(field, taken);
        taken.add(name);
        return name;
      },
    };
  }

  /** The column that an undo returns a field to. One that something else has left behind is not for it to bring back. */
  #earlier(
    table: TableEntry,
    source: ColumnEntry,
    field: string,
    shape: ColumnShape,
  ): ColumnEntry | undefined {
    const { hints, before } = this.matching;
    const id = hints.column(table, field)?.id;
    const earlier = before.storage.columnsOf(table.id).find((column) => column.id === id);
    if (earlier?.fieldId !== source.fieldId || !sameShape(earlier.shape, shape)) return undefined;
    const left = hints.became.get(earlier.id);
    const isUndone = earlier === source || (left?.kind === 'column' && left.superseded);
    return isUndone || !sameShape(source.shape, shape) ? earlier : undefined;
  }

  #record({ source, entry, workedOut }: ColumnBinding, existing: readonly ColumnEntry[]): void {
    if (workedOut) this.#set(undefined, workedOut.entry);
    this.#set(
      existing.find(({ id }) => id === entry.id),
      entry,
    );
    if (source && source.id !== entry.id) {
      this.#set(source, {
        ...source,
        superseded: true,
        retired: source.retired ?? this.#retirement,
      });
    }
  }

  readonly #tableIdOf = (object: string): string | undefined =>
    (this.#tables.get(object) ?? this.context.snapshot.storage.tableOf(object))?.id;

  #set(before: StorageEntry | undefined, after: StorageEntry): void {
    if (!before || !sameJson(toJson(before), toJson(after))) {
      this.changes.set(after.id, { before, after });
    }
  }
}

function isUnique({ name, unique }: ResolvedField, object: ResolvedObject | undefined): boolean {
  const indexes = object?.definition.indexes ?? [];
  return Boolean(unique) || indexes.some((index) => index.unique && index.fields.includes(name));
}
