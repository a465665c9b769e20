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
import { Enclosure } from './enclosure.js';
import { explainAddon } from './explain-addon.js';

/** What a copy holds. */
export interface CopiedDatabase {
  file: string;
  bytes: number;
  format: number;
  /** Of its metadata. */
  revision: number;
  /** Whether the secret came along. */
  hasSecret: boolean;
}

/** A backup holds the secret, and a database in use does not: one goes into the copy, or is taken out of it. */
export type SecretMove = { enclose: string | undefined } | { extract: (secret: string) => void };

/**
 * Copies a SQLite database as it stands at one moment, while others go on writing to it. The copy is
 * one file that only its owner can read. It gets its name once it is checked and on disk. Before that,
 * `carry` puts bytes into a backup, or reads those of one that is being restored.
 */
export async function copySqlite(
  source: string,
  target: string,
  layout: Layout,
  move: SecretMove,
  carry: (enclosure: Enclosure) => Promise<void>,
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
  const withDatabase = async <Result>(
    file: string,
    work: (database: BetterSqlite.Database) => Result | Promise<Result>,
  ): Promise<Result> => {
    const database = new Sqlite(file, { readonly: file === source });
    try {
      return await work(database);
    } finally {
      database.close();
    }
  };
  const draft = `${target}.${randomBytes(4).toString('hex')}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    closeSync(openSync(draft, 'wx', 0o600));
    await withDatabase(source, (database) => database.prepare('vacuum into ?').run(draft));
    const contents = await withDatabase(draft, async (database) => {
      const found = { ...examine(database, layout), hasSecret: moveSecret(database, move) };
      // The draft is flushed once, at the end, and is thrown away if anything fails.
      database.exec(
        'pragma secure_delete = off; pragma synchronous = off; pragma journal_mode = memory',
      );
      const enclosure = new Enclosure(database);
      await carry(enclosure);
      database.exec('pragma journal_mode = delete');
      if ('extract' in move) enclosure.clear();
      return found;
    });
    flush(draft);
    renameSync(draft, target);
    if (process.platform !== 'win32') flush(dirname(target));
    return { file: target, bytes: statSync(target).size, ...contents };
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    if (cause instanceof ObjectsmithError) throw cause;
    const message =
      explainAddon(cause, 'better-sqlite3') ??
      `Cannot copy ${source} to ${target}: ${(cause as Error).message}.`;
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

function moveSecret(database: BetterSqlite.Database, move: SecretMove): boolean {
  const value = (sql: string): unknown => database.prepare(sql).pluck().get();
  const held =
    value("select 1 from sqlite_master where name = 'sys_backup'") &&
    value('select secret from sys_backup');
  database.exec('pragma secure_delete = on; drop table if exists sys_backup');
  if ('extract' in move) {
    if (typeof held === 'string') move.extract(held);
    return typeof held === 'string';
  }
  if (move.enclose === undefined) return false;
  database.exec('create table sys_backup (secret text)');
  database.prepare('insert into sys_backup values (?)').run(move.enclose);
  return true;
}

function flush(path: string): void {
  const handle = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
