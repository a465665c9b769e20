import type { Knex } from 'knex';

/** A value as it crosses into or out of the database. */
export type SqlValue = string | number | null;

/** SQL text with the values of its `?` marks. */
export interface Fragment {
  sql: string;
  params: readonly SqlValue[];
}

/** One connection. Its failures are coded errors wherever a caller can act on them. */
export interface Connection {
  /** Rows as lists, in the order of the selected columns. */
  rows(statement: Fragment): Promise<SqlValue[][]>;
  /** The number of rows changed. */
  run(statement: Fragment): Promise<number>;
}

export type TextMatch = 'contains' | 'containsAnyCase' | 'startsWith' | 'endsWith';

/** The pieces of a query that databases spell differently. */
export interface Syntax {
  quote(identifier: string): string;
  /** Finds literal text in `subject`. */
  matchText(subject: string, match: TextMatch, text: string): Fragment;
  /** Whether the JSON list in `subject` holds any of the values. */
  listHolds(subject: string, values: readonly SqlValue[]): Fragment;
  /** A sort direction that treats null as the lowest value. */
  direction(descending: boolean): string;
}

/** Everything that differs between databases. */
export interface Dialect {
  readonly knex: Knex;
  readonly syntax: Syntax;
  readonly limits: { identifierLength: number; columnsPerTable: number };
  /** Reads what is committed, also while a transaction is open. */
  readonly reader: Connection;
  /** Runs work in a write transaction that excludes all others. It is on disk when this resolves. */
  transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Runs long reads on one unchanging view of the data, without holding up writers. */
  inspect<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Whether a table or index of this name exists, whoever made it. */
  nameIsTaken(connection: Connection, name: string): Promise<boolean>;
  close(): Promise<void>;
}
