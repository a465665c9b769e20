import type { ColumnSpec, IndexSpec } from './specs.js';

/**
 * DDL on a table that is in use, outside any transaction. Reads and writes go on meanwhile, as far as the
 * database lets them. Each step stands by itself, and one that removes something passes over what is not there.
 */
export interface LiveSchema {
  addColumns(table: string, columns: readonly ColumnSpec[]): Promise<void>;
  /** For a column that nothing reads or writes, and that no index holds. */
  dropColumn(table: string, column: ColumnSpec): Promise<void>;
  /** If it fails, it may leave something for `dropIndex`. */
  addIndex(index: IndexSpec): Promise<void>;
  dropIndex(index: IndexSpec): Promise<void>;
}
