import { ObjectsmithError } from '@objectsmith/core';
import type { Dialect } from '../dialect.js';
import { Executor } from '../executor.js';
import { createMetadataTables } from './001-metadata.js';
import { createIdentityTables } from './002-identity.js';
import { createAutomationTables } from './003-automation.js';

/** A database's format is the number of these that it has run. Never edit one: add the next. */
const MIGRATIONS = [createMetadataTables, createIdentityTables, createAutomationTables];

const LEDGER = 'sys_migration';

/** Brings the system tables to the current format, in one transaction. */
export async function migrate(dialect: Dialect): Promise<void> {
  if ((await formatOf(new Executor(dialect, dialect.reader))) === MIGRATIONS.length) return;
  await dialect.transaction(async (connection) => {
    const executor = new Executor(dialect, connection);
    // Another node may have migrated while this one waited for the lock.
    const format = await formatOf(executor);
    if (format === 0) {
      await executor.define((schema) =>
        schema.createTable(LEDGER, (table) => {
          table.integer('version').primary();
          table.string('applied_at').notNullable();
        }),
      );
    }
    for (const [index, migration] of [...MIGRATIONS.entries()].slice(format)) {
      await migration(executor);
      await executor.run(
        dialect.knex(LEDGER).insert({ version: index + 1, applied_at: new Date().toISOString() }),
      );
    }
  });
}

async function formatOf(executor: Executor): Promise<number> {
  const { dialect, connection } = executor;
  if (!(await dialect.nameIsTaken(connection, LEDGER))) {
    if (!(await dialect.nameIsTaken(connection, 'sys_metadata'))) return 0;
    throw new ObjectsmithError(
      'DATABASE_FORMAT_UNSUPPORTED',
      'This database belongs to another system. Use an empty one.',
    );
  }
  const [row] = await executor.rows(dialect.knex(LEDGER).max({ format: 'version' }));
  const format = Number(row?.[0]);
  if (format <= MIGRATIONS.length) return format;
  throw new ObjectsmithError(
    'DATABASE_FORMAT_UNSUPPORTED',
    `The database has format ${format}, and this version of Objectsmith reads up to format ${MIGRATIONS.length}. Upgrade Objectsmith.`,
  );
}
