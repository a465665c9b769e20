import type { Connection } from '../connection.js';
import {
  RECORD_COLUMNS,
  type ColumnSpec,
  type ColumnType,
  type IndexSpec,
  type StoredType,
} from './specs.js';

/** A bound on a row, with the most that each part can take of it. */
export interface RowLimit {
  bytes: number;
  /** What every row takes, beside its columns and their null flags. */
  header: number;
  column: Record<ColumnType, number>;
}

/** What a database allows a table. */
export interface TableLimits {
  database: string;
  /** Names that it keeps for columns of its own. */
  reservedColumns: ReadonlySet<string>;
  columns: number;
  /** Beside the primary key. */
  indexes: number;
  rows: readonly RowLimit[];
  /** The bytes of the column that an index adds to its table, if it adds one. */
  indexColumn?(index: IndexSpec): number | undefined;
  /** Present where a column cannot hold every text that another database can. Says why, as in "holds a NUL". */
  textFault?(text: string, type: StoredType, isOfRecord: boolean): string | undefined;
  /** Present where dropped columns still count. */
  droppedColumns?(connection: Connection, table: string): Promise<number>;
}

/** Why a table cannot be made as it is planned. */
export interface LimitFault {
  code: 'too_many_columns' | 'too_many_indexes' | 'row_too_large';
  message: string;
}

/** Holds a record table against a database's limits. A row must fit whatever its values are. */
export function* limitFaults(
  limits: TableLimits,
  fields: readonly ColumnSpec[],
  indexes: readonly IndexSpec[],
  dropped: number,
): Generator<LimitFault> {
  const { database } = limits;
  const advice = 'Retired fields count too: purge them, or move fields to another object.';
  const columns = [...RECORD_COLUMNS, ...fields];
  const extra = indexes.flatMap((index) => limits.indexColumn?.(index) ?? []);
  const count = columns.length + extra.length + dropped;
  if (count > limits.columns) {
    const purged = dropped > 0 ? `, with ${dropped} purged ones that it still counts` : '';
    const message = `On ${database} a table has at most ${limits.columns} columns, and this needs ${count}${purged}. ${advice}`;
    yield { code: 'too_many_columns', message };
  }
  if (indexes.length > limits.indexes) {
    const message = `On ${database} a table has at most ${limits.indexes} indexes, and this needs ${indexes.length}. Each lookup and each unique field takes one.`;
    yield { code: 'too_many_indexes', message };
  }
  for (const { bytes, header, column } of limits.rows) {
    const parts = [...columns.map(({ type }) => column[type]), ...extra];
    const needed = parts.reduce((sum, part) => sum + part, header + Math.ceil(count / 8));
    if (needed <= bytes) continue;
    const message = `On ${database} a row has at most ${bytes} bytes, and ${fields.length} fields can need ${needed}: ${column.text} for each text, ${column.key} for each date or lookup, ${column.number} for each number. ${advice}`;
    yield { code: 'row_too_large', message };
    return;
  }
}
