import type { Readable } from 'node:stream';
import type { Database, Store, Table, Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Json, JsonObject } from '@objectsmith/spec';

/**
 * What a column holds, and so what becomes of it in another environment. A list is mapped member by member.
 *
 * - `value` stays as it is.
 * - `organization`, `user` and `id` get their new ids. `id` is for that of the row itself, or one that opens nothing.
 * - `record` is the id of a record of the row's `tableId`, and a `Table` stands for the id of one of its rows. They get their new ids
 *   too, and an import refuses one that is of nothing in the archive.
 * - `table` and `field` are ids of the storage map, and travel by name. A row stays behind if they are retired, or outside tenancy.
 * - `secret` is encrypted under the environment's secret, and arrives as null.
 */
export type ColumnRole =
  'value' | 'organization' | 'user' | 'id' | 'record' | Table | 'table' | 'field' | 'secret';

/** The organization that is being exported, in one unchanging view. */
export interface Departure {
  store: Store;
  snapshot: Snapshot;
  organizationId: string;
}

/** The organization that is being imported, and what the archive's ids are here. Each gives the same answer every time. */
export interface Arrival {
  snapshot: Snapshot;
  organizationId: string;
  id(archived: string): string;
  user(archived: string): string;
  /** A value of a field, with the ids in it mapped. */
  value(object: string, field: string, archived: Json): Json;
}

/** The bytes that belong to a row. They are stored before the import's transaction, and never in a dry run. */
export interface RowBytes<Row> {
  read(row: Row): Promise<{ size: number; stream: Readable }>;
  /** The row is as it will be stored. */
  write(row: Row, stream: Readable, database: Database): Promise<void>;
  /** Takes `write` back after an import that failed. It passes over what is not there. */
  discard(row: Row): Promise<void>;
}

export interface RowOptions<Row> {
  /** Those of a batch that go into the archive. By default, all. */
  leave?(rows: Row[], departure: Departure): Row[] | Promise<Row[]>;
  /** What the other environment lacks for a row, as a sentence. That refuses the import. */
  lacks?(row: Row, snapshot: Snapshot): string | undefined;
  /** Completes a row whose columns have been mapped by their roles. It may be asked more than once. */
  arrive?(row: Row, arrival: Arrival, archived: Row): Row;
  /** The table that its rows are worked out from. They make room for an archive whenever the rows of that do. */
  follows?: Table;
  bytes?: RowBytes<Row>;
}

/** The rows of a table that have the organization in `organizationId`. They are stored after the records. */
export interface TravellingRows<Row = JsonObject> extends RowOptions<Row> {
  kind: 'rows';
  table: Table<Row>;
  roles: Record<keyof Row, ColumnRole>;
}

/** For what is no plain copy of rows. The feature writes entries of its own, and takes them back in batches. */
export interface TravellingEntries {
  kind: 'entries';
  /** Its folder in the archive. It never changes. */
  name: string;
  /** The tables that it answers for. */
  tables: readonly Table[];
  leave(departure: Departure): AsyncIterable<JsonObject[]>;
  arrive(entries: JsonObject[], arrival: Arrival, transaction: Transaction): Promise<void>;
  /** Forgets the records of a table that the feature itself put there, and gives their ids. An import may replace those. */
  giveUp?(tableId: string, ids: string[], transaction: Transaction): Promise<string[]>;
}

export interface StayingRows {
  kind: 'stays';
  /** An export counts the rows of the first, and shows that with the reason. */
  tables: readonly [Table, ...Table[]];
  reason: string;
}

/** A feature's say on a tenant's archive. A test fails for a table with an `organizationId` that no part names. */
export type ArchivePart = TravellingRows | TravellingEntries | StayingRows;

/** Lets a table's rows travel. Every column needs a role, so a new one does not compile without. */
export function travels<Row extends { organizationId: string | null }>(
  table: Table<Row>,
  roles: Record<keyof NoInfer<Row>, ColumnRole>,
  options: RowOptions<NoInfer<Row>> = {},
): ArchivePart {
  return { kind: 'rows', table, roles, ...options } as unknown as TravellingRows;
}

/** Keeps tables out of archives. The reason is a sentence for the operator, as in "Invitations work only where they were made." */
export function staysBehind(reason: string, ...tables: [Table, ...Table[]]): ArchivePart {
  return { kind: 'stays', tables, reason };
}
