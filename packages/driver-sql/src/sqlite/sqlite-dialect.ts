import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import createKnex from 'knex';
import { plain, type Connection } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { sqliteConnection, type SqliteDriver } from './sqlite-connection.js';
import { SQLITE_DDL, SQLITE_LIMITS } from './sqlite-ddl.js';
import { SQLITE_SYNTAX } from './sqlite-syntax.js';
import { transact, whenFree } from './transact.js';
import { WriteQueue } from './write-queue.js';

interface RawClient {
  acquireRawConnection(): Promise<unknown>;
  destroyRawConnection(raw: unknown): Promise<void>;
}

type Owned = Connection & { close(): Promise<void> };

/** Opens a SQLite file with one writing and one reading connection. */
export async function openSqlite(filename: string, driver: SqliteDriver): Promise<Dialect> {
  mkdirSync(dirname(filename), { recursive: true });
  // knex's pool would hold one connection, and reads would queue behind a long publish.
  const knex = createKnex({
    client: driver,
    connection: { filename },
    useNullAsDefault: true,
    pool: { max: 0 },
  });
  const client = knex.client as RawClient;

  async function connect(busyMs: number): Promise<Owned> {
    const raw = await client.acquireRawConnection();
    const connection = {
      ...sqliteConnection(driver, raw),
      close: () => client.destroyRawConnection(raw),
    };
    try {
      await connection.rows(plain(`pragma busy_timeout = ${busyMs}`));
      await whenFree(() => connection.rows(plain('pragma journal_mode = wal')));
      // The two drivers differ in their defaults for both of these.
      await connection.run(plain('pragma synchronous = full'));
      await connection.run(plain('pragma foreign_keys = off'));
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  // The writer never waits inside SQLite, where it would block the event loop: see `whenFree`.
  const writer = await connect(0);
  const reader = await connect(5000);
  const queue = new WriteQueue(writer);

  return {
    knex,
    syntax: SQLITE_SYNTAX,
    ddl: SQLITE_DDL,
    limits: SQLITE_LIMITS,
    reader,
    // With one writer at a time, every transaction is exclusive.
    transaction: (work, { brief }) => (brief ? queue.inGroup(work) : queue.alone(work)),
    async inspect(work) {
      const connection = await connect(5000);
      try {
        return await transact(connection, 'begin', work);
      } finally {
        await connection.close();
      }
    },
    async nameIsTaken(connection, name) {
      const sql = 'select 1 as taken from sqlite_master where name = ? collate nocase';
      return (
        name.startsWith('sqlite_') || (await connection.rows({ sql, params: [name] })).length > 0
      );
    },
    close: () =>
      queue.inTurn(async () => {
        await reader.close();
        await writer.close();
      }),
  };
}
