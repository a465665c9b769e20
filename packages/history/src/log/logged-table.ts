import { ObjectsmithError, present, remember } from '@objectsmith/core';
import {
  column,
  oneOf,
  type ColumnEntry,
  type ColumnType,
  type LooseRow,
  type Source,
  type SqlValue,
  type Store,
  type TableEntry,
} from '@objectsmith/driver-sql';
import {
  decodeValue,
  encodeValue,
  Fault,
  typeOfColumn,
  type RowChange,
  type Snapshot,
} from '@objectsmith/engine';
import { carryValue, type Clues, type RowClues } from '@objectsmith/metadata-protocol';
import type { ResolvedObject } from '@objectsmith/registry';
import { own, SYSTEM_FIELDS, type Json, type JsonObject } from '@objectsmith/spec';
import type { Entry } from '../tables.js';
import { Arrivals } from './arrivals.js';

/** A record at some time, under today's names and types. */
export interface Version {
  values: JsonObject;
  /** The values that today's types cannot hold, as they were. They are null in `values`. */
  unfit?: JsonObject | undefined;
  /** What it held in the columns that backfills have read, by their ids. */
  inputs: JsonObject;
}

interface LiveColumn {
  field: string;
  column: string;
  type: ColumnType;
}

const known = new WeakMap<Snapshot, Map<string, LoggedTable>>();

/** A table under one snapshot: the way between its records and the values that the log keeps of them. */
export class LoggedTable {
  readonly entry: TableEntry;
  /** The stored rows, with the id first. */
  readonly source: Source;
  /** The fields whose values people give: not those that follow from an expression, or from the write itself. */
  readonly given: readonly string[];
  readonly columns: readonly ColumnEntry[];
  readonly #live: LiveColumn[];
  readonly #byName: ReadonlyMap<string, ColumnEntry>;
  readonly #arrivals: Arrivals;
  /** By field id. */
  readonly #latest: ReadonlyMap<string, ColumnEntry>;

  private constructor(
    private readonly snapshot: Snapshot,
    tableId: string,
  ) {
    this.entry = present(snapshot.storage.tables.get(tableId), 'the table');
    this.columns = snapshot.storage.columnsOf(tableId);
    this.#byName = new Map(this.columns.map((each) => [each.column, each]));
    this.#arrivals = new Arrivals(this.columns);
    const latest = this.columns.filter(({ superseded }) => !superseded);
    this.#latest = new Map(latest.map((each) => [each.fieldId, each]));
    const declared = this.columns.filter(({ retired }) => !retired);
    this.#live = [
      ...['id', ...SYSTEM_FIELDS.filter((name) => name !== 'id')].map((name): LiveColumn => ({
        field: name,
        column: name,
        type: 'key',
      })),
      ...declared.map((each) => ({ ...each, type: typeOfColumn(each) })),
    ];
    const columns = [...this.#live, ...this.#arrivals.inputs].map((each) => column(each.column));
    this.source = { table: this.entry.table, columns, guard: true };
    this.given = [
      ...declared.filter(({ shape }) => !shape.computed).map(({ field }) => field),
      'owner_id',
    ];
  }

  static of(snapshot: Snapshot, tableId: string): LoggedTable {
    const tables = remember(known, snapshot, () => new Map());
    return remember(tables, tableId, () => new LoggedTable(snapshot, tableId));
  }

  /** The table of an object that is in service, if it is. */
  static live(snapshot: Snapshot, tableId: string): LoggedTable | undefined {
    return snapshot.storage.tables.get(tableId)?.retired === null
      ? LoggedTable.of(snapshot, tableId)
      : undefined;
  }

  /** The table of an object that a caller named, and that the engine serves. */
  static named(snapshot: Snapshot, object: string): LoggedTable {
    const entry = snapshot.storage.tableOf(object);
    if (entry) return LoggedTable.of(snapshot, entry.id);
    throw new ObjectsmithError('INVALID_REQUEST', `"${object}" is no object that has a history.`);
  }

  get name(): string {
    return this.entry.object;
  }

  get object(): ResolvedObject {
    return present(this.snapshot.registry.object(this.name), 'the object');
  }

  /** Those of some ids that a stored record has. */
  async existing(store: Store, ids: readonly string[], lock?: 'delete'): Promise<string[]> {
    const source = {
      table: this.entry.table,
      columns: [column('id')],
      guard: oneOf(column('id'), ids),
    };
    return (await store.records.select(source, { lock })).map(([id]) => String(id));
  }

  /** What the log keeps of an update or a delete. */
  encode({ action, before, dormant }: RowChange): Pick<Entry, 'former' | 'earlier'> {
    const former: JsonObject = {};
    let earlier: JsonObject | null = null;
    // Beside an earlier column's value, null has to be told from nothing.
    const keepsNull = action === 'update' || dormant.size > 0;
    for (const [fieldId, value] of before) {
      const name = this.#latest.get(fieldId)?.column ?? fieldId;
      if (name !== 'id' && (keepsNull || value !== null)) former[name] = value;
    }
    for (const each of dormant.size > 0 ? this.columns : []) {
      const value = dormant.get(each.id);
      if (value === undefined) continue;
      if (each.superseded) (earlier ??= {})[each.column] = value;
      else former[each.column] = value;
    }
    return { former, earlier };
  }

  /** A row of `source`. */
  decode(row: readonly SqlValue[]): Version {
    const values: JsonObject = {};
    this.#live.forEach(
      ({ field, type }, at) => (values[field] = decodeValue(row[at] ?? null, type)),
    );
    const inputs: JsonObject = {};
    this.#arrivals.inputs.forEach((each, at) => {
      inputs[each.id] = decodeValue(row[this.#live.length + at] ?? null, typeOfColumn(each));
    });
    return { values, inputs };
  }

  /** A record as it was before an entry's write. Null where there was none. All that takes `clues` has to run in their `settle`. */
  before(entry: Entry, after: Version | null, clues: Clues): Version | null {
    const { action, former, recordId } = entry;
    if (!former) return null;
    const start = action !== 'update' ? this.decode([recordId]) : after;
    if (!start) return null;
    const [values, inputs] = [{ ...start.values }, { ...start.inputs }];
    const unfit = new Map(Object.entries(start.unfit ?? {}));
    const createdAt = (former.created_at ?? values.created_at) as string;
    for (const [name, value] of Object.entries(former)) {
      const from = this.#byName.get(name);
      const to = from && this.#latest.get(from.fieldId);
      if (!from) values[name] = value;
      for (const input of this.#arrivals.inputs) {
        if (input.fieldId !== from?.fieldId) continue;
        const held = this.carry(entry, from, input, createdAt, clues);
        inputs[input.id] = held instanceof Fault ? null : held;
      }
      if (!to || to.retired) continue;
      const carried = this.carry(entry, from, to, createdAt, clues);
      values[to.field] = carried instanceof Fault ? null : carried;
      if (carried instanceof Fault) unfit.set(to.field, value);
      else unfit.delete(to.field);
    }
    this.#arrivals.fill(entry, values, inputs, this.#cluesFor(entry, clues));
    return { values, inputs, unfit: unfit.size > 0 ? Object.fromEntries(unfit) : undefined };
  }

  /** An entry's value of one column, as another column of its field would hold it. */
  carry(
    entry: Entry,
    from: ColumnEntry,
    to: ColumnEntry,
    createdAt: string,
    clues: Clues,
  ): Json | Fault {
    const { former, earlier } = entry;
    const value = own(former ?? undefined, from.column) ?? null;
    if (from === to) return value;
    const exact = own(earlier ?? undefined, to.column);
    const past = { column: from.id, value, earlier: exact === undefined ? {} : { [to.id]: exact } };
    const row = { createdAt, clues: this.#cluesFor(entry, clues) };
    const carried = carryValue(past, to, this.columns, row);
    // A type in between may have had no room for it, where today's has.
    return carried instanceof Fault ? carryValue(past, to, [from, to], row) : carried;
  }

  /** What a deleted row would hold today in the columns that are out of service. */
  dormantOf(entry: Entry, clues: Clues): Map<ColumnEntry, Json> {
    const held = { ...entry.earlier, ...entry.former };
    const values = new Map<ColumnEntry, Json>();
    for (const to of this.columns.filter(({ retired }) => retired)) {
      const from = this.columns.find(
        ({ fieldId, column: name }) =>
          fieldId === to.fieldId && own(entry.former ?? undefined, name) !== undefined,
      );
      const value =
        from && !to.superseded
          ? this.carry(entry, from, to, held.created_at as string, clues)
          : own(held, to.column);
      if (value !== undefined && value !== null && !(value instanceof Fault)) values.set(to, value);
    }
    return values;
  }

  /** A version as the database would hold it. */
  rowOf({ values }: Pick<Version, 'values'>): LooseRow {
    const row = new Map<string, SqlValue>();
    for (const { field, column: name, type } of this.#live) {
      row.set(name, encodeValue(own(values, field) ?? null, type));
    }
    return row;
  }

  #cluesFor({ organizationId }: Entry, clues: Clues): RowClues {
    const isShared = this.snapshot.registry.object(this.name)?.tenanted === false;
    return clues.in(isShared ? null : organizationId);
  }
}
