import { ObjectsmithError } from '@objectsmith/core';
import type { Dialect } from '../dialect.js';
import { Executor } from '../executor.js';
import { METADATA } from './001-metadata.js';
import { IDENTITY } from './002-identity.js';
import { AUTOMATION } from './003-automation.js';
import { systemTable } from './migration.js';

/** A database's format is the number of these that it has run. Never edit one: add the next. */
const MIGRATIONS = [METADATA, IDENTITY, AUTOMATION];

/** The format that this version writes. It reads every earlier one. */
export const DATABASE_FORMAT = MIGRATIONS.length;

const LEDGER = systemTable('sys_migration', {
  required: { integer: ['version'], label: ['applied_at'] },
  primaryKey: ['version'],
});

/** Brings the system tables to the current format, each step in a transaction of its own. */
export async function migrate(dialect: Dialect): Promise<void> {
  let format = await formatOf(new Executor(dialect, dialect.reader));
  while (format < DATABASE_FORMAT) {
    format = await dialect.transaction((connection) => step(new Executor(dialect, connection)), {
      exclusive: true,
    });
  }
}

/** The refusal of a format that this version cannot read, if it is one. */
export function refuseNewerFormat(format: number): void {
  if (format <= DATABASE_FORMAT) return;
  throw new ObjectsmithError(
    'DATABASE_FORMAT_UNSUPPORTED',
    `The database has format ${format}, and this version of Objectsmith reads up to format ${DATABASE_FORMAT}. Upgrade Objectsmith.`,
  );
}

async function step(executor: Executor): Promise<number> {
  const { dialect, connection } = executor;
  // Another node may have migrated while this one waited for the lock.
  const format = await formatOf(executor);
  const migration = MIGRATIONS[format];
  if (!migration) return format;
  for (const table of format === 0 ? [LEDGER, ...migration.tables] : migration.tables) {
    if (await dialect.nameIsTaken(connection, table.name)) throw foreignTable(table.name);
    await executor.define(dialect.ddl.createTable(table));
  }
  await migration.fill?.(executor);
  await executor.run(
    dialect.knex(LEDGER.name).insert({ version: format + 1, applied_at: new Date().toISOString() }),
  );
  return format + 1;
}

async function formatOf(executor: Executor): Promise<number> {
  const { dialect, connection } = executor;
  // In this order, since a node that is migrating makes the ledger first.
  const hasMetadata = await dialect.nameIsTaken(connection, 'sys_metadata');
  if (!(await dialect.nameIsTaken(connection, LEDGER.name))) {
    if (hasMetadata) throw foreignTable('sys_metadata');
    return 0;
  }
  const [row] = await executor.rows(dialect.knex(LEDGER.name).max({ format: 'version' }));
  const format = Number(row?.[0]);
  refuseNewerFormat(format);
  return format;
}

function foreignTable(name: string): ObjectsmithError {
  return new ObjectsmithError(
    'DATABASE_FORMAT_UNSUPPORTED',
    `This database belongs to another system, which made its table "${name}". Use an empty one.`,
  );
}
