import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { namesFrom, type Work } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { Pools, type Role } from '../pools.js';
import { callbackConnection } from './callback-connection.js';
import { TooCostly } from './meter.js';
import { ofFewRows } from './of-few-rows.js';
import { openOnTheLoop, type OnTheLoop } from './on-the-loop.js';
import { openWithCallbacks } from './open-with-callbacks.js';
import { runningAhead } from './running-ahead.js';
import { setUp, type SqliteConnection, type SqliteDriver } from './sqlite-connection.js';
import { SQLITE_DDL, SQLITE_LIMITS } from './sqlite-ddl.js';
import { sqliteLiveSchema } from './sqlite-live-schema.js';
import { METERED_SYNTAX, SQLITE_SYNTAX } from './sqlite-syntax.js';
import { threadConnection } from './thread-connection.js';
import { BEGIN_WRITE, transact } from './transact.js';
import { WriteQueue } from './write-queue.js';

/** How many costly reads run at once. With the writer, they fill the four threads on which `sqlite3` works. */
const READERS = 3;

/** A commit cannot pause, and a larger one would hold up the event loop for a twentieth of a second. */
const BYTES_ON_THE_LOOP = 8 * 1024 * 1024;

const TABLE_NAMES =
  "select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'";

export interface SqliteTarget {
  filename: string;
  driver: SqliteDriver;
  /** For each query, and each wait for a thread. */
  timeoutMs: number;
}

/**
 * Opens a SQLite file. `sqlite3` does all its work off the event loop. `better-sqlite3` tries each
 * read and transaction on it, which is faster, and starts again on a thread if that proves costly.
 */
export async function openSqlite({ filename, driver, timeoutMs }: SqliteTarget): Promise<Dialect> {
  mkdirSync(dirname(filename), { recursive: true });
  // SQLite would let every user of the machine read a new file. Its log takes the file's mode.
  if (!existsSync(filename)) writeFileSync(filename, '', { flag: 'a', mode: 0o600 });
  const connect = async (role: Role): Promise<SqliteConnection> =>
    setUp(
      driver === 'sqlite3'
        ? callbackConnection(await openWithCallbacks(filename), timeoutMs)
        : threadConnection(filename, timeoutMs),
      role,
    );

  const apart = new Pools(connect, { read: READERS, write: 1 }, timeoutMs);
  const kept = driver === 'sqlite3' ? await connect('write') : await openOnTheLoop(filename, apart);
  const loop = 'reader' in kept ? kept : undefined;
  const queue = new WriteQueue('writer' in kept ? kept.writer : kept);

  async function loopFirst<Result>(
    near: (loop: OnTheLoop) => Result | Promise<Result>,
    far: () => Promise<Result>,
  ): Promise<Result> {
    try {
      if (loop) return await near(loop);
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error;
    }
    return far();
  }

  const dialect: Dialect = {
    syntax: loop ? METERED_SYNTAX : SQLITE_SYNTAX,
    ddl: SQLITE_DDL,
    liveSchema: sqliteLiveSchema((work) => dialect.transaction(work, { exclusive: true })),
    limits: SQLITE_LIMITS,
    readerFor: (party) => ({
      rows: (statement) =>
        loopFirst(
          ({ reader }) => reader.rows(statement, party),
          () => apart.using('read', party, (connection) => connection.rows(statement)),
        ),
      run: (statement) => apart.using('read', party, (connection) => connection.run(statement)),
    }),
    // With one writer at a time, every transaction is exclusive.
    transaction(given, { brief, exclusive, long, isHopeful, party }) {
      const work = exclusive ? unhurried(given) : given;
      const onThread = (): ReturnType<typeof work> =>
        apart.using('write', party, (connection) =>
          transact(connection, BEGIN_WRITE, isHopeful ? runningAhead(work) : work),
        );
      const far = (): ReturnType<typeof work> =>
        queue.inTurn(party, () => loop?.writer.around(onThread) ?? onThread());
      if (loop && long && long.bytes > BYTES_ON_THE_LOOP) return far();
      const tried = loop && !long && !exclusive ? ofFewRows(work) : work;
      const near = brief ? queue.inGroup(party, tried) : queue.alone(party, tried);
      return near.catch((error: unknown) => {
        if (!(error instanceof TooCostly)) throw error;
        return far();
      });
    },
    inspect(given, { view, party, unhurried: isLong }) {
      const work = isLong ? unhurried(given) : given;
      const inView: typeof work = (connection) => transact(connection, 'begin', work);
      const far = (): ReturnType<typeof inView> => apart.using(view, party, inView);
      // What has sent a part of its answer cannot start again.
      return view === 'bulk' || isLong
        ? far()
        : loopFirst(({ views }) => views.use(party, inView), far);
    },
    async nameIsTaken(connection, name) {
      const sql = 'select 1 as taken from sqlite_master where name = ? collate nocase';
      return (
        name.startsWith('sqlite_') || (await connection.rows({ sql, params: [name] })).length > 0
      );
    },
    tableNames: (connection) => namesFrom(connection, TABLE_NAMES),
    // Every writer waits in the queue, one on a thread too.
    loads: () => ({ ...apart.loads, write: queue.load }),
    close: () =>
      queue.whenIdle(async () => {
        await apart.close();
        await kept.close();
      }),
  };
  return dialect;
}

/** Lifts the time limit. A change of metadata takes as long as its tables need. */
function unhurried<Result>(work: Work<Result>): Work<Result> {
  return (connection) =>
    work({
      rows: (statement) => connection.rows({ ...statement, unhurried: true }),
      run: (statement) => connection.run(statement),
      define: connection.define,
    });
}
