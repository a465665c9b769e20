import { setTimeout as sleep } from 'node:timers/promises';
import { ObjectsmithError } from '@objectsmith/core';
import { plain, type Connection, type Work } from '../connection.js';
import { sqliteCode } from './sqlite-errors.js';

/** How long to wait for another process's transaction. */
const LOCK_WAIT_MS = 60_000;

export const BEGIN_WRITE = 'begin immediate';

/** Runs work between a `begin` statement and its commit. */
export async function transact<Result>(
  connection: Connection,
  sql: string,
  work: Work<Result>,
): Promise<Result> {
  await begin(connection, sql);
  return conclude(connection, work);
}

export function begin(connection: Connection, sql: string): Promise<void> {
  return whenFree(() => connection.run(plain(sql)));
}

/** Runs work, then commits the open transaction or, if the work fails, rolls it back. */
export async function conclude<Result>(
  connection: Connection,
  work: Work<Result>,
): Promise<Result> {
  try {
    const result = await work(connection);
    await (connection.commit?.() ?? connection.run(plain('commit')));
    return result;
  } catch (error) {
    await connection.run(plain('rollback')).catch((failure: unknown) => {
      // After a full disk or an I/O error, SQLite has rolled back by itself.
      if (!String(failure).includes('no transaction is active')) throw failure;
    });
    throw error;
  }
}

/** Tries again while another process holds the lock. */
export async function whenFree(attempt: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (let pause = 1; ; pause = Math.min(pause * 2, 20)) {
    try {
      await attempt();
      return;
    } catch (error) {
      const busy =
        error instanceof ObjectsmithError && sqliteCode(error.cause).startsWith('SQLITE_BUSY');
      if (!busy || Date.now() > deadline) throw error;
      await sleep(pause);
    }
  }
}
