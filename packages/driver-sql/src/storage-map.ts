import { groupBy } from '@objectsmith/core';
import type { FieldDefinition, FieldType, Json } from '@objectsmith/spec';

export interface Retirement {
  at: string;
  revision: number;
  /** The change went back to something earlier. */
  isUndo?: true | undefined;
}

/** Ties an object to its table. */
export interface TableEntry {
  kind: 'table';
  id: string;
  object: string;
  packageId: string | null;
  table: string;
  retired: Retirement | null;
  /** False after an uninstall that did not keep its data: then only an undo brings it back. */
  restorable: boolean;
}

/** What a column's values are. A field whose shape changes gets a new column. */
export interface ColumnShape {
  type: FieldType;
  list: boolean;
  /** For a lookup, the id of its target's table entry. */
  target: string | null;
  /** Whether an expression writes it. */
  computed: boolean;
}

/** How a column got its first values: enough to work them out again, and so tell which rows were edited since. */
export interface Conversion {
  /** The id of the column that they came from. */
  from: string;
  at: string;
  options: FieldDefinition['options'];
  /** What blank values became. */
  fill: Json;
  /** The options that got other values: each old one with its new one. */
  renames?: Record<string, string> | undefined;
}

/** What a field gave the records that were there when it came: enough to give it to those that come back later. */
export interface Arrival extends Pick<FieldDefinition, 'scale' | 'options'> {
  at: string;
  /** For a field that returned: when it had been retired. */
  since?: string | undefined;
  backfill?:
    | {
        source: string;
        /** For each name in it, the id of a column or the name of a system field. */
        columns: Record<string, string>;
        /** The ids of the fields among those that the same change removed. */
        replaces: string[];
      }
    | undefined;
  /** What it gave where that gave nothing. */
  fill: Json;
}

/** Ties a field to a column. */
export interface ColumnEntry {
  kind: 'column';
  id: string;
  tableId: string;
  /** Shared by all the columns that one field has had, across renames and conversions. */
  fieldId: string;
  field: string;
  packageId: string | null;
  column: string;
  shape: ColumnShape;
  conversion: Conversion | null;
  arrival?: Arrival | undefined;
  /** Whether another column holds the field's latest values. */
  superseded: boolean;
  retired: Retirement | null;
  restorable: boolean;
}

export type StorageEntry = TableEntry | ColumnEntry;

export interface StorageChange {
  before?: StorageEntry;
  after?: StorageEntry;
}

/** An immutable map from objects and fields to the tables and columns that hold them, now or earlier. */
export class StorageMap {
  static readonly EMPTY = new StorageMap(new Map(), new Map(), new Map());

  private constructor(
    /** By id, live and retired. */
    readonly tables: ReadonlyMap<string, TableEntry>,
    private readonly live: ReadonlyMap<string, TableEntry>,
    private readonly columns: ReadonlyMap<string, readonly ColumnEntry[]>,
  ) {}

  /** The live table of an object. */
  tableOf(object: string): TableEntry | undefined {
    return this.live.get(object);
  }

  /** All columns of a table. Those of a retired table are as they were when it was retired. */
  columnsOf(tableId: string): readonly ColumnEntry[] {
    return this.columns.get(tableId) ?? [];
  }

  with(changes: readonly StorageChange[]): StorageMap {
    if (changes.length === 0) return this;
    const tables = new Map(this.tables);
    const live = new Map(this.live);
    for (const { before } of changes) {
      if (before?.kind !== 'table') continue;
      tables.delete(before.id);
      if (!before.retired) live.delete(before.object);
    }
    for (const { after } of changes) {
      if (after?.kind !== 'table') continue;
      tables.set(after.id, after);
      if (!after.retired) live.set(after.object, after);
    }

    const columns = new Map(this.columns);
    const columnChanges = changes.flatMap(({ before, after }) => {
      const entry = after ?? before;
      return entry?.kind === 'column' ? [{ entry, stays: after !== undefined }] : [];
    });
    for (const [tableId, changed] of groupBy(columnChanges, ({ entry }) => entry.tableId)) {
      const byId = new Map(this.columnsOf(tableId).map((entry) => [entry.id, entry]));
      for (const { entry, stays } of changed) {
        if (stays) byId.set(entry.id, entry);
        else byId.delete(entry.id);
      }
      columns.set(tableId, [...byId.values()]);
    }
    return new StorageMap(tables, live, columns);
  }
}
