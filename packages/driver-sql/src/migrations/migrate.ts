import { ObjectsmithError } from '@objectsmith/core';
import { plain } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { Executor } from '../executor.js';
import type { TableSpec } from '../schema/specs.js';
import type { Store } from '../store.js';
import { COLUMNS, defineTable, snakeCase, specOf } from '../system/define-table.js';
import { COMMITS, ENVIRONMENT, ITEMS, PACKAGES, SEQUENCES, STORAGE } from '../system/tables.js';
import { Transaction } from '../transaction.js';
import { formatOf, type Layout } from './migration.js';

/** A row for each format that the database has reached. */
export const FORMATS = defineTable({
  name: 'sys_migration',
  since: 1,
  columns: { version: COLUMNS.integer(), appliedAt: COLUMNS.label() },
  primaryKey: ['version'],
});

/** The system tables that every layout has beside its own. */
export const OWN_TABLES = [FORMATS, ENVIRONMENT, PACKAGES, ITEMS, COMMITS, STORAGE, SEQUENCES];

/** Brings the system tables to a layout's format, whole or not at all. */
export async function migrate(dialect: Dialect, layout: Layout): Promise<void> {
  if (
    (await storedFormat(new Executor(dialect, dialect.readerFor(null)), layout)) ===
    formatOf(layout)
  ) {
    return;
  }
  const options = { exclusive: true };
  await dialect.transaction((connection) => {
    const executor = new Executor(dialect, connection);
    return Transaction.run(executor, options, (transaction) =>
      upgrade(executor, transaction, layout),
    );
  }, options);
}

/** The system tables that came after a format, as a kind of database has them. That of the formats is the first. */
export function systemTables(layout: Layout, { hasRowLocks }: Store, after = 0): TableSpec[] {
  return [...OWN_TABLES, ...layout.tables]
    .filter(({ since }) => since > after)
    .map(({ indexes = [], serverIndexes = [], ...table }) =>
      specOf({ ...table, indexes: hasRowLocks ? [...indexes, ...serverIndexes] : indexes }),
    );
}

/** Refuses a format that is past the newest which this version reads. */
export function refuseNewerFormat(format: number, newest: number): void {
  if (format <= newest) return;
  throw new ObjectsmithError(
    'DATABASE_FORMAT_UNSUPPORTED',
    `The database has format ${format}, and this version of Objectsmith reads up to format ${newest}. Upgrade Objectsmith.`,
  );
}

/** Tables are made, and indexes dropped, before any row is written: MySQL's DDL would commit it. */
async function upgrade(
  executor: Executor,
  transaction: Transaction,
  layout: Layout,
): Promise<void> {
  const { dialect, connection } = executor;
  // Another node may have migrated while this one waited for the lock.
  const from = await storedFormat(executor, layout);
  const migrations = layout.migrations
    .filter(({ format, former }) => format > from && former.since <= from)
    .sort((a, b) => a.format - b.format);

  for (const table of systemTables(layout, transaction, from)) {
    if (await dialect.nameIsTaken(connection, table.name)) throw foreignTable(table.name);
    await executor.define(dialect.ddl.createTable(table));
  }
  for (const { former, drops, adds, addsIndexes } of migrations) {
    const { columns } = specOf({
      name: former.name,
      since: 0,
      columns: { ...adds },
      primaryKey: [],
    });
    if (adds) await executor.define(dialect.ddl.addColumns(former.name, columns));
    for (const index of specOf({ ...former, indexes: addsIndexes, unique: [] }).indexes) {
      await transaction.schema.addIndex(index);
    }
    const indexes = former.indexes?.filter((keys) => keys.some((key) => drops.includes(key)));
    for (const index of specOf({ ...former, indexes, unique: [] }).indexes) {
      await transaction.schema.dropIndex(index);
    }
  }

  if (from === 0) {
    await transaction.table(ENVIRONMENT).insert([{ id: 1, revision: 0, identityRevision: 0 }]);
  }
  for (const migration of migrations) await migration.run(transaction);
  for (const { former, drops } of migrations) {
    for (const key of drops) await transaction.schema.dropColumn(former.name, snakeCase(key));
  }
  const appliedAt = new Date().toISOString();
  for (let version = from + 1; version <= formatOf(layout); version++) {
    await transaction.table(FORMATS).insert([{ version, appliedAt }]);
  }
}

async function storedFormat(executor: Executor, layout: Layout): Promise<number> {
  const { dialect, connection } = executor;
  // In this order, since a node that is migrating makes the table of formats first.
  const hasItems = await dialect.nameIsTaken(connection, ITEMS.name);
  if (!(await dialect.nameIsTaken(connection, FORMATS.name))) {
    if (hasItems) throw foreignTable(ITEMS.name);
    return 0;
  }
  const [row] = await connection.rows(plain(`select max(version) from ${FORMATS.name}`));
  const format = Number(row?.[0]);
  refuseNewerFormat(format, formatOf(layout));
  return format;
}

function foreignTable(name: string): ObjectsmithError {
  return new ObjectsmithError(
    'DATABASE_FORMAT_UNSUPPORTED',
    `This database belongs to another system, which made its table "${name}". Use an empty one.`,
  );
}
