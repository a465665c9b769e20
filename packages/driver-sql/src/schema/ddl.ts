import type { ColumnSpec, IndexSpec, StoredType, TableSpec } from './specs.js';

/** One DDL statement. `undo` and `canWait` are for a database whose rollback does not undo it. */
export interface SchemaChange {
  sql: string;
  /** A table whose rows it goes through, so that it takes longer as that grows. */
  visits?: string;
  /** What takes it back. A change without one destroys something. */
  undo?: string;
  /** Set on a change that nothing else in its transaction needs, so that it can follow the commit. */
  canWait?: {
    /** A query that gives a row if the change would fail on duplicates in these columns. */
    duplicates?: { sql: string; columns: readonly string[] };
  };
}

/** How a database spells DDL. */
export interface Ddl {
  createTable(table: TableSpec): SchemaChange[];
  addColumns(table: string, columns: TableSpec['columns']): SchemaChange[];
  addIndex(index: IndexSpec): SchemaChange[];
  dropIndex(index: IndexSpec): SchemaChange[];
  /** A table that only one connection sees, with a row's `id` and a `digest`. */
  scratchTable(name: string): { create: string; drop: string };
}

/** What an index holds of a column. */
export function valueIn(
  syntax: Record<'fold' | 'quote', (sql: string) => string>,
  { name, isFolded }: ColumnSpec<StoredType>,
): string {
  return isFolded ? syntax.fold(syntax.quote(name)) : syntax.quote(name);
}

/** Gives the function that declares a column, from a database's quoting and its names for the types. */
export function columnWriter(
  quote: (identifier: string) => string,
  types: Record<StoredType, string>,
): (column: ColumnSpec<StoredType>) => string {
  return ({ name, type, required }) =>
    `${quote(name)} ${types[type]}${required ? ' not null' : ''}`;
}
