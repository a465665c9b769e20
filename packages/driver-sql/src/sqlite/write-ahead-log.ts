import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { plain, type Connection } from '../connection.js';

/** Past this size the log is copied into the database, and cut back to it. SQLite's own default is the same. */
export const LOG_BYTES = 4 * 1024 * 1024;

/**
 * Gives a writer on the event loop commits that are short, however much was written. A long log is
 * flushed before the commit and copied after it, both elsewhere.
 */
export async function withShortCommits(
  writer: Connection,
  elsewhere: (sql: string) => Promise<unknown>,
): Promise<Connection> {
  await writer.rows(plain('pragma wal_autocheckpoint = 0'));
  // The log lies beside the real file, not beside a link to it.
  const [[, , file] = []] = await writer.rows(plain('pragma database_list'));
  const log = `${String(file)}-wal`;
  const isLong = (): boolean => (statSync(log, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES;

  return {
    rows: (statement) => writer.rows(statement),
    run: (statement) => writer.run(statement),
    define: writer.define,
    async commit() {
      if (isLong()) await flush(log);
      await writer.run(plain('commit'));
      // The commit stands either way, and the next one tries again.
      if (isLong()) await Promise.allSettled([elsewhere('pragma wal_checkpoint(passive)')]);
    },
  };
}

/** Closing a file ends the process's locks on it. SQLite has none on the log. */
async function flush(log: string): Promise<void> {
  const handle = await open(log, 'r+');
  await handle.datasync().finally(() => handle.close());
}
