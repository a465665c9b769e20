import type { Transaction } from '../transaction.js';
import type { Table } from '../system/define-table.js';

/** What a format changes in a table that an earlier format had. */
export interface Migration {
  /** The format that it leads to. */
  format: number;
  /** The table as it was before, as far as this reads it. Where the upgrade makes that table, there is nothing to do. */
  former: Table;
  /** The columns of `former` that go afterwards, with their indexes. */
  drops: readonly string[];
  /** The optional columns that it gains beforehand. */
  adds?: Table['columns'];
  /** The indexes that it gains beforehand. `former` has to declare their columns. */
  addsIndexes?: Table['indexes'];
  /** Moves rows. Every table of the current format is there by then. */
  run(transaction: Transaction): Promise<void>;
}

/** The system tables that other packages own, and the way to them from earlier formats. */
export interface Layout {
  tables: readonly Table[];
  migrations: readonly Migration[];
}

/** The format that a layout writes. It reads every earlier one. */
export function formatOf({ tables, migrations }: Layout): number {
  return Math.max(
    1,
    ...tables.map(({ since }) => since),
    ...migrations.map(({ format }) => format),
  );
}
