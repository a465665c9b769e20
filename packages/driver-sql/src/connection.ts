import type { SchemaChange } from './schema/ddl.js';

/** A value as it crosses into or out of the database. */
export type SqlValue = string | number | null;

/** SQL text with the values of its `?` marks. */
export interface Fragment {
  sql: string;
  params: readonly SqlValue[];
  /** Says that a server may keep it prepared. It is any object that is replaced when its tables may have changed. */
  version?: object | undefined;
  /** Its best plan depends on its values, so only its parsing may be kept. */
  needsOwnPlan?: boolean;
}

/** A statement that changes something. */
export interface Write extends Fragment {
  /** It writes only to a temporary table. */
  scratch?: true;
  /** It is part of a transaction, and nobody needs its answer. So it may travel with the next statement, and fail that. */
  mayWait?: boolean;
  /** Nobody looks at the number of rows that it changes. */
  isUncounted?: true;
}

/** The version of a statement whose tables never change. */
export const LASTING = {};

/** SQL that has no values. */
export function plain(sql: string): Fragment {
  return { sql, params: [] };
}

/** A statement that gives rows. With `maxBytes`, it gives only those that `BoundedRows` takes. */
export interface Read extends Fragment {
  maxBytes?: number;
  /** It gives one row at most, so there is no pausing between rows. */
  isSingle?: boolean;
  /** Present if it asks for just the record with this id. */
  id?: SqlValue;
  /** On SQLite, lifts the time limit. */
  unhurried?: true;
}

/** Rows for one table, which nothing but a failing database refuses. */
export interface Appendix {
  /** It is the same object for all rows of a table. */
  into: { table: string; columns: readonly string[] };
  rows: readonly (readonly SqlValue[])[];
}

/** One connection. Its failures are coded errors wherever a caller can act on them. */
export interface Connection {
  /** Rows as lists, in the order of the selected columns. */
  rows(statement: Read): Promise<SqlValue[][]>;
  /** The number of rows changed. */
  run(statement: Write): Promise<number>;
  /** These are present where there is more to do than to run the statement. */
  define?: ((change: SchemaChange) => Promise<void>) | undefined;
  commit?: () => Promise<void>;
  append?: ((appendix: Appendix) => void) | undefined;
}

/** Runs DDL, so that it lands with the transaction or not at all. */
export async function define(
  connection: Connection,
  changes: readonly SchemaChange[],
): Promise<void> {
  for (const change of changes) {
    await (connection.define?.(change) ?? connection.run(plain(change.sql)));
  }
}

/** The first column of a query, as text. */
export async function namesFrom(connection: Connection, sql: string): Promise<string[]> {
  return (await connection.rows(plain(sql))).map(([name]) => String(name));
}

/** What a transaction does. It may be run again from its start. */
export type Work<Result> = (connection: Connection) => Promise<Result>;
