import { ObjectsmithError } from '@objectsmith/core';
import { plain, type SqlValue } from './connection.js';
import { describeLocation, type DatabaseLocation } from './database-location.js';
import type { ServerAddress } from './server/server-address.js';
import { explainAddon } from './sqlite/explain-addon.js';

/** A row of another system, by the names of its columns. */
export type ForeignRow = Readonly<Partial<Record<string, SqlValue>>>;

const TIMEOUT_MS = 300_000;

/** Another system's database, open for reading in one unchanging state. */
interface Source {
  /** The statements that begin reading, and the query for the names of its tables. */
  begin: string;
  tables: string;
  query(sql: string): Promise<ForeignRow[]>;
  close(): unknown;
}

/** Reads whole tables of another system's database, and leaves it untouched. It must have the first; another that it lacks is empty. */
export async function readForeignTables(
  location: DatabaseLocation,
  names: readonly [string, ...string[]],
): Promise<ForeignRow[][]> {
  let source: Source | undefined;
  try {
    const opened = await ('filename' in location
      ? openFile(location.filename)
      : openServer(location));
    source = opened;
    await opened.query(opened.begin);
    const tables = (await opened.query(opened.tables)).map(({ name }) => name);
    if (!tables.includes(names[0])) throw new Error(`it has no table "${names[0]}"`);
    const contents: ForeignRow[][] = [];
    for (const name of names) {
      contents.push(tables.includes(name) ? await opened.query(`select * from ${name}`) : []);
    }
    return contents;
  } catch (cause) {
    const { message } = (
      cause instanceof ObjectsmithError && cause.cause ? cause.cause : cause
    ) as Error;
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      explainAddon(cause, 'better-sqlite3') ??
        `Cannot read ${describeLocation(location)}: ${message}.`,
      undefined,
      { cause },
    );
  } finally {
    await source?.close();
  }
}

async function openFile(filename: string): Promise<Source> {
  const { default: Sqlite } = await import('better-sqlite3');
  const database = new Sqlite(filename, { readonly: true, fileMustExist: true });
  return {
    begin: 'begin',
    tables: "select name from sqlite_master where type = 'table'",
    query(sql) {
      const statement = database.prepare<[], ForeignRow>(sql);
      if (!statement.reader) statement.run();
      return Promise.resolve(statement.reader ? statement.all() : []);
    },
    close: () => database.close(),
  };
}

async function openServer(address: ServerAddress): Promise<Source> {
  const isPostgres = address.server === 'postgres';
  const { link } = isPostgres
    ? await (await import('./postgres/connect-postgres.js')).connectPostgres(address, TIMEOUT_MS)
    : await (await import('./mysql/connect-mysql.js')).connectMysql(address, TIMEOUT_MS, 'inspect');
  return {
    begin: `start transaction read only${isPostgres ? ', isolation level repeatable read' : ''}`,
    tables: `select table_name as name from information_schema.tables where table_schema = ${isPostgres ? 'current_schema()' : 'database()'}`,
    async query(sql) {
      const { names, rows } = await link.send(plain(sql));
      return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
    },
    close: () => link.close(),
  };
}
