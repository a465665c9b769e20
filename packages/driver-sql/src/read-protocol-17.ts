import { ObjectsmithError } from '@objectsmith/core';
import { describeLocation, type DatabaseLocation } from './database-location.js';
import { plain, type SqlValue } from './dialect.js';
import type { ServerAddress } from './server/server-address.js';

type Row = Readonly<Partial<Record<string, SqlValue>>>;

const TIMEOUT_MS = 300_000;

/** The tables of a protocol 17 database that say what its metadata is. One that it lacks is empty. */
export interface Protocol17Tables {
  metadata: Row[];
  commits: Row[];
  organizations: Row[];
}

/** Another system's database, open for reading in one unchanging state. */
interface Source {
  /** The statements that begin reading, and the query for the names of its tables. */
  begin: string;
  tables: string;
  query(sql: string): Promise<Row[]>;
  close(): unknown;
}

/** Reads another system's database, and leaves it untouched. */
export async function readProtocol17(location: DatabaseLocation): Promise<Protocol17Tables> {
  let source: Source | undefined;
  try {
    const opened = await ('filename' in location
      ? openFile(location.filename)
      : openServer(location));
    source = opened;
    await opened.query(opened.begin);
    const tables = (await opened.query(opened.tables)).map(({ name }) => name);
    if (!tables.includes('sys_metadata')) throw new Error('it has no table "sys_metadata"');
    const read = async (table: string): Promise<Row[]> =>
      tables.includes(table) ? opened.query(`select * from ${table}`) : [];
    return {
      metadata: await read('sys_metadata'),
      commits: await read('sys_metadata_commit'),
      organizations: await read('sys_organization'),
    };
  } catch (cause) {
    const { message } = (
      cause instanceof ObjectsmithError && cause.cause ? cause.cause : cause
    ) as Error;
    throw new ObjectsmithError(
      'INVALID_REQUEST',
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
      const statement = database.prepare<[], Row>(sql);
      if (!statement.reader) statement.run();
      return Promise.resolve(statement.reader ? statement.all() : []);
    },
    close: () => database.close(),
  };
}

async function openServer(address: ServerAddress): Promise<Source> {
  const isPostgres = address.server === 'postgres';
  const link = isPostgres
    ? await (await import('./postgres/connect-postgres.js')).connectPostgres(address, TIMEOUT_MS)
    : (
        await (
          await import('./mysql/connect-mysql.js')
        ).connectMysql(address, TIMEOUT_MS, 'inspect')
      ).link;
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
