import { ObjectsmithError } from '@objectsmith/core';
import type BetterSqlite from 'better-sqlite3';
import type { SqlValue } from './dialect.js';

type Row = Readonly<Partial<Record<string, SqlValue>>>;

/** The tables of a protocol 17 database that say what its metadata is. One that it lacks is empty. */
export interface Protocol17Tables {
  metadata: Row[];
  commits: Row[];
  organizations: Row[];
}

/** Reads another system's SQLite file, and leaves it untouched. */
export async function readProtocol17(filename: string): Promise<Protocol17Tables> {
  const { default: Sqlite } = await import('better-sqlite3');
  let source: BetterSqlite.Database | undefined;
  try {
    const database = (source = new Sqlite(filename, { readonly: true, fileMustExist: true }));
    const tables = database
      .prepare("select name from sqlite_master where type = 'table'")
      .pluck()
      .all();
    if (!tables.includes('sys_metadata')) throw new Error('it has no table "sys_metadata"');
    const read = (table: string): Row[] =>
      tables.includes(table) ? (database.prepare(`select * from ${table}`).all() as Row[]) : [];
    return database.transaction(() => ({
      metadata: read('sys_metadata'),
      commits: read('sys_metadata_commit'),
      organizations: read('sys_organization'),
    }))();
  } catch (cause) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `Cannot read ${filename}: ${(cause as Error).message}.`,
      undefined,
      { cause },
    );
  } finally {
    source?.close();
  }
}
