import type { Pooled } from '@objectsmith/turns';
import { plain, type Connection } from '../connection.js';
import type { Role } from '../pools.js';
import { whenFree } from './transact.js';
import { LOG_BYTES } from './write-ahead-log.js';

export const SQLITE_DRIVERS = ['better-sqlite3', 'sqlite3'] as const;
export type SqliteDriver = (typeof SQLITE_DRIVERS)[number];

export type SqliteConnection = Connection & Pooled;

/** Gives a new connection its settings, or closes it. */
export async function setUp<Opened extends SqliteConnection>(
  connection: Opened,
  role: Role,
): Promise<Opened> {
  try {
    // A writer never waits inside SQLite, where it could block the event loop: see `whenFree`.
    await connection.rows(plain(`pragma busy_timeout = ${role === 'write' ? 0 : 5000}`));
    await whenFree(() => connection.rows(plain('pragma journal_mode = wal')));
    await connection.rows(plain(`pragma journal_size_limit = ${LOG_BYTES}`));
    // The two drivers differ in their defaults for both of these.
    await connection.run(plain('pragma synchronous = full'));
    await connection.run(plain('pragma foreign_keys = off'));
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
