import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { ObjectsmithError } from '@objectsmith/core';
import type BetterSqlite from 'better-sqlite3';
import { refuseNewerFormat } from '../migrations/migrate.js';
import { formatOf, type Layout } from '../migrations/migration.js';

/** What a copy holds. */
export interface CopiedDatabase {
  file: string;
  bytes: number;
  format: number;
  /** Of its metadata. */
  revision: number;
}

/**
 * Copies a SQLite database as it stands at one moment, while others go on writing to it. The copy is
 * one file that only its owner can read. It gets its name once it is checked and on disk.
 */
export async function copySqlite(
  source: string,
  target: string,
  layout: Layout,
): Promise<CopiedDatabase> {
  // SQLite would replay a stray log into the copy.
  const taken = [target, `${target}-wal`].find(existsSync);
  if (taken) {
    throw new ObjectsmithError('RESOURCE_CONFLICT', `${taken} exists already. Move it away first.`);
  }
  if (!existsSync(source)) {
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no database at ${source}.`);
  }

  const { default: Sqlite } = await import('better-sqlite3');
  const reading = <Result>(
    file: string,
    work: (database: BetterSqlite.Database) => Result,
  ): Result => {
    const database = new Sqlite(file, { readonly: true });
    try {
      return work(database);
    } finally {
      database.close();
    }
  };
  const draft = `${target}.${randomBytes(4).toString('hex')}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    closeSync(openSync(draft, 'wx', 0o600));
    reading(source, (database) => database.prepare('vacuum into ?').run(draft));
    const contents = reading(draft, (database) => examine(database, layout));
    flush(draft);
    renameSync(draft, target);
    if (process.platform !== 'win32') flush(dirname(target));
    return { file: target, bytes: statSync(target).size, ...contents };
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    if (cause instanceof ObjectsmithError) throw cause;
    const message = `Cannot copy ${source} to ${target}: ${(cause as Error).message}.`;
    throw new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
  }
}

function examine(
  database: BetterSqlite.Database,
  layout: Layout,
): Pick<CopiedDatabase, 'format' | 'revision'> {
  const value = (sql: string): unknown => database.prepare(sql).pluck().get();
  if (!value("select 1 from sqlite_master where name = 'sys_migration'")) {
    throw new Error('it is not an Objectsmith database');
  }
  const format = Number(value('select max(version) from sys_migration'));
  refuseNewerFormat(format, formatOf(layout));
  const verdict = String(value('pragma integrity_check(1)'));
  if (verdict !== 'ok') throw new Error(`it is damaged (${verdict})`);
  return { format, revision: Number(value('select revision from sys_environment')) };
}

function flush(path: string): void {
  const handle = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
