import { groupBy, present, remember } from '@objectsmith/core';
import {
  and,
  column,
  oneOf,
  type ColumnEntry,
  type ColumnType,
  type Source,
  type SqlValue,
  type Store,
  type TableEntry,
} from '@objectsmith/driver-sql';
import { columnTypeOf, decodeValue, Fault, typeOfColumn, type Snapshot } from '@objectsmith/engine';
import { arrivedValue, carryValue, type RowClues } from '@objectsmith/metadata-protocol';
import { RESOLVED_SYSTEM_FIELDS, type ResolvedField } from '@objectsmith/registry';
import { sameJson, type Json } from '@objectsmith/spec';
import { seededObject } from './system-tables.js';
import type { Cell, Cells, SeedRecordRow } from './tables.js';

/** A record gets these back when it is made again. They change by themselves, so they are no edits. */
export const STAMPS: readonly string[] = ['created_at', 'updated_at'];
const SYSTEM_FIELDS = ['owner_id', ...STAMPS];
const ID = column('id');

/** A table's records by field id, with the values that are retired. */
export class StoredTable {
  readonly entry: TableEntry;
  /** By field id, the column with the field's latest values. */
  readonly latest: ReadonlyMap<string, ColumnEntry>;
  readonly #columns: readonly ColumnEntry[];
  readonly #read: { id: string; fieldId: string; name: string; type: ColumnType }[];
  readonly #source: Source;
  readonly #ids: ReadonlyMap<string, string>;

  constructor(
    readonly snapshot: Snapshot,
    tableId: string,
  ) {
    this.entry = present(snapshot.storage.tables.get(tableId), 'the table');
    const columns = snapshot.storage.columnsOf(tableId);
    this.#columns = columns;
    this.latest = new Map(
      columns.filter(({ superseded }) => !superseded).map((each) => [each.fieldId, each]),
    );
    this.#ids = new Map(
      [...this.latest.values()].flatMap((each) =>
        each.retired ? [] : [[each.field, each.fieldId]],
      ),
    );
    this.#read = [
      ...columns.map((each) => ({ ...each, name: each.column, type: typeOfColumn(each) })),
      ...SYSTEM_FIELDS.map((name) => ({
        id: name,
        fieldId: name,
        name,
        type: columnTypeOf(present(RESOLVED_SYSTEM_FIELDS.get(name), 'a system field')),
      })),
    ];
    this.#source = {
      table: this.entry.table,
      columns: [...this.#read.map(({ name, type }) => column(name, type)), ID],
      guard: true,
    };
  }

  /** A field's definition, unless it is retired. */
  field(fieldId: string): ResolvedField | undefined {
    const entry = this.latest.get(fieldId);
    if (this.entry.retired || entry?.retired) return undefined;
    return entry
      ? seededObject(this.snapshot.registry, this.entry.object)?.fields.get(entry.field)
      : RESOLVED_SYSTEM_FIELDS.get(fieldId);
  }

  /** Whether a field holds what was given to it, and not what follows from the rest of the record. */
  isGiven(fieldId: string): boolean {
    return !STAMPS.includes(fieldId) && !this.latest.get(fieldId)?.shape.computed;
  }

  /** The id of a field that is in use. That of a system field is its name. */
  idOf(name: string): string {
    return this.#ids.get(name) ?? name;
  }

  /** Those of some records that are there, in an organization or in any. */
  async existing(store: Store, ids: string[], home: string | undefined): Promise<Set<SqlValue>> {
    const guard = and(
      oneOf(ID, ids),
      home === undefined || oneOf(column('organization_id'), [home]),
    );
    const rows = await store.records.select({ table: this.entry.table, columns: [ID], guard });
    return new Set(rows.flat());
  }

  async read(store: Store, recordId: string): Promise<Cells | null> {
    return (await this.readAll(store, [recordId])).get(recordId) ?? null;
  }

  async readAll(store: Store, ids: string[]): Promise<Map<string, Cells>> {
    const rows = await store.records.select(this.#source, { where: oneOf(ID, ids) });
    return new Map(rows.map((row) => [String(row.at(-1)), this.#cellsOf(row)]));
  }

  #cellsOf(row: readonly SqlValue[]): Cells {
    const values = this.#read.map(({ id, fieldId, type }, at) => ({
      id,
      fieldId,
      value: decodeValue(row[at] ?? null, type),
    }));
    const cells: Cells = {};
    for (const [fieldId, all] of groupBy(values, (each) => each.fieldId)) {
      const id = this.latest.get(fieldId)?.id ?? fieldId;
      const earlier = all.filter((each) => each.id !== id && each.value !== null);
      cells[fieldId] = {
        column: id,
        value: all.find((each) => each.id === id)?.value ?? null,
        ...(earlier.length > 0 && {
          earlier: Object.fromEntries(earlier.map((each) => [each.id, each.value])),
        }),
      };
    }
    return cells;
  }

  /** A value of some time ago, through the conversions since. Absent if the field's type cannot hold it. */
  carry(fieldId: string, cell: Cell, createdAt: string, clues: RowClues): Cell | undefined {
    const to = this.latest.get(fieldId);
    if (!to || to.id === cell.column) return cell;
    const value = carryValue(cell, to, this.#columns, { createdAt, clues });
    return value instanceof Fault ? undefined : { column: to.id, value, isForeign: cell.isForeign };
  }

  /** Whether a field's value is what its backfill and its conversions make of some values, by field id. */
  followsFrom(
    fieldId: string,
    value: Json,
    given: (fieldId: string) => Json,
    clues: RowClues,
  ): boolean {
    const all = this.#columns;
    const read = (id: string): Json => given(all.find((each) => each.id === id)?.fieldId ?? id);
    return all.some((from) => {
      if (from.fieldId !== fieldId) return false;
      const start = given(fieldId) ?? arrivedValue(from, all, read, clues);
      const moved = this.carry(fieldId, { column: from.id, value: start }, '', clues);
      return moved !== undefined && sameJson(moved.value, value);
    });
  }

  /** Of two versions of a record, what differs. Where there is just one, that is all of it. */
  difference(before: Cells | null, after: Cells | null): [Cells | null, Cells | null] {
    if (!before || !after) return [before, after];
    const isChanged = ([id]: [string, Cell]): boolean =>
      this.isGiven(id) && !sameJson(before[id]?.value ?? null, after[id]?.value ?? null);
    const changed = (cells: Cells): Cells =>
      Object.fromEntries(Object.entries(cells).filter(isChanged));
    return [changed(before), changed(after)];
  }
}

/** The tables of a snapshot, each made once. */
export class StoredTables {
  readonly #made = new Map<string, StoredTable>();

  constructor(private readonly snapshot: Snapshot) {}

  of({ ledger: { tableId } }: { ledger: SeedRecordRow }): StoredTable {
    return remember(this.#made, tableId, () => new StoredTable(this.snapshot, tableId));
  }
}
