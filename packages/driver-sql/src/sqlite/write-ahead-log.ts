import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { plain, type Connection, type Write } from '../connection.js';
import { BEGIN_WRITE } from './transact.js';

/** Past this size the log is copied into the database, and cut back to it. SQLite's default is a quarter, which copies busy pages too often. */
export const LOG_BYTES = 16 * 1024 * 1024;

/** A transaction that has taken this long may have moved pages from its cache into the log. */
const LONG_MS = 100;

export interface LogKeeper extends Connection {
  /** Runs a transaction on another connection, and looks after the log as for one of its own. */
  around<Result>(transaction: () => Promise<Result>): Promise<Result>;
}

/**
 * Gives a writer on the event loop commits that are short, however much was written. The log is flushed before
 * a long transaction's commit, and copied when it is full, both elsewhere. Only the next transaction waits for the copy.
 */
export async function withShortCommits(
  writer: Connection,
  elsewhere: (sql: string) => Promise<unknown>,
): Promise<LogKeeper> {
  await writer.rows(plain('pragma wal_autocheckpoint = 0'));
  // The log lies beside the real file, not beside a link to it.
  const [[, , file] = []] = await writer.rows(plain('pragma database_list'));
  const log = `${String(file)}-wal`;
  let beganAt = 0;
  let copying: Promise<unknown> | undefined;

  /** SQLite starts the log again only if all of it has been copied when a write begins. */
  async function begin(statement: Write): Promise<number> {
    await copying;
    beganAt = performance.now();
    return writer.run(statement);
  }

  function tidyLog(): void {
    if ((statSync(log, { throwIfNoEntry: false })?.size ?? 0) <= LOG_BYTES) return;
    // The commit stands either way, and the next one tries again.
    copying = Promise.allSettled([elsewhere('pragma wal_checkpoint(passive)')]);
  }

  return {
    rows: (statement) => writer.rows(statement),
    run: (statement) => (statement.sql === BEGIN_WRITE ? begin(statement) : writer.run(statement)),
    define: writer.define,
    async commit() {
      if (performance.now() - beganAt > LONG_MS) await flush(log);
      await writer.run(plain('commit'));
      tidyLog();
    },
    async around(transaction) {
      await copying;
      return transaction().finally(tidyLog);
    },
  };
}

/** Closing a file ends the process's locks on it. SQLite has none on the log. */
async function flush(log: string): Promise<void> {
  const handle = await open(log, 'r+');
  await handle.datasync().finally(() => handle.close());
}
