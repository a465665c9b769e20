import { ObjectsmithError } from '@objectsmith/core';
import type { Connection } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { FORMATS } from '../migrations/migrate.js';

/** Refuses a database that has a table. */
export async function demandEmpty(dialect: Dialect, connection: Connection): Promise<void> {
  const names = await dialect.tableNames(connection);
  if (names.length === 0) return;
  const held = names.includes(FORMATS.name)
    ? 'an app, or has been started as one'
    : `the table "${names.sort()[0] ?? ''}"`;
  throw new ObjectsmithError(
    'RESOURCE_CONFLICT',
    `The target is not empty: it holds ${held}. Copy to a new database.`,
  );
}

/** The same, before anything is read. On MySQL, the tables of a copy that was killed go when the write lock is next taken. */
export async function demandEmptyAtFirst(dialect: Dialect): Promise<void> {
  const reader = dialect.readerFor(null);
  if (await dialect.nameIsTaken(reader, FORMATS.name)) {
    await dialect.transaction(() => Promise.resolve(), { exclusive: true });
  }
  await demandEmpty(dialect, reader);
}
