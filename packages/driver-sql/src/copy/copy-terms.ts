import type { Layout } from '../migrations/migration.js';
import type { ColumnSpec, IndexSpec } from '../schema/specs.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

/** A table of records, live or retired. */
export interface RecordTable {
  name: string;
  /** Without those that every record has. */
  fields: readonly ColumnSpec[];
  indexes: readonly IndexSpec[];
}

export interface CopyProgress {
  phase: 'copying' | 'checking';
  done: number;
  total: number;
}

/** What the driver has to be told to copy a whole database. */
export interface CopyTerms {
  layout: Layout;
  /** Reads the view that is copied. It refuses the copy by throwing. */
  recordTables(source: Store): Promise<RecordTable[]>;
  /** Takes the source as it stood at the start, although it has been written to since. */
  allowsWrites: boolean;
  onProgress(progress: CopyProgress): void;
  /** The last step before the copy lands, after its check. A server ends a transaction that says nothing for a minute. */
  finish(target: Transaction, source: Store): Promise<void>;
}

export interface CopyReport {
  /** The rows of each table, which both databases have been found to hold. */
  tables: Record<string, number>;
  /** The tables of the source that are not Objectsmith's. */
  skipped: string[];
}
