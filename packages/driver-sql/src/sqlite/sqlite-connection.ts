import type BetterSqlite from 'better-sqlite3';
import type { Connection, Fragment, SqlValue } from '../connection.js';
import { translateError } from './sqlite-errors.js';

export const SQLITE_DRIVERS = ['better-sqlite3', 'sqlite3'] as const;
export type SqliteDriver = (typeof SQLITE_DRIVERS)[number];

const CACHED_STATEMENTS = 500;

/** The part of the `sqlite3` package's database that is used here. */
interface CallbackDatabase {
  all(
    sql: string,
    params: Fragment['params'],
    done: (error: Error | null, rows: Record<string, SqlValue>[]) => void,
  ): void;
  run(
    sql: string,
    params: Fragment['params'],
    done: (this: { changes: number }, error: Error | null) => void,
  ): void;
}

/** Wraps the raw connection that knex opened. */
export function sqliteConnection(driver: SqliteDriver, raw: unknown): Connection {
  const connection =
    driver === 'sqlite3'
      ? withCallbacks(raw as CallbackDatabase)
      : withStatements(raw as BetterSqlite.Database);
  const fail = (error: unknown): never => {
    throw translateError(error);
  };
  return {
    rows: (statement) => connection.rows(statement).catch(fail),
    run: (statement) => connection.run(statement).catch(fail),
  };
}

/** Preparing costs several times what running does, so statements are kept. */
function withStatements(database: BetterSqlite.Database): Connection {
  const statements = new Map<string, BetterSqlite.Statement>();
  function prepared(sql: string): BetterSqlite.Statement {
    let statement = statements.get(sql);
    if (statement) return statement;
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    statement = database.prepare(sql);
    statements.set(sql, statement.reader ? statement.raw() : statement);
    return statement;
  }
  return {
    rows: ({ sql, params }) =>
      new Promise((resolve) => resolve(prepared(sql).all(params) as SqlValue[][])),
    run: ({ sql, params }) => new Promise((resolve) => resolve(prepared(sql).run(params).changes)),
  };
}

/** This driver gives rows as objects, so every selected column needs a name of its own. */
function withCallbacks(database: CallbackDatabase): Connection {
  return {
    rows: ({ sql, params }) =>
      new Promise((resolve, reject) => {
        database.all(sql, params, (error, rows) => {
          if (error) reject(error);
          else resolve(rows.map((row) => Object.values(row)));
        });
      }),
    run: ({ sql, params }) =>
      new Promise((resolve, reject) => {
        database.run(sql, params, function (error) {
          if (error) reject(error);
          else resolve(this.changes);
        });
      }),
  };
}
