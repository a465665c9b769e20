import type BetterSqlite from 'better-sqlite3';
import { BoundedRows } from '../bounded-rows.js';
import type { Connection, Read, SqlValue } from '../connection.js';
import { withCallbacks, type CallbackDatabase } from './callback-connection.js';
import { translateError } from './sqlite-errors.js';

export const SQLITE_DRIVERS = ['better-sqlite3', 'sqlite3'] as const;
export type SqliteDriver = (typeof SQLITE_DRIVERS)[number];

const CACHED_STATEMENTS = 500;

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
  function read({ sql, params, maxBytes }: Read): SqlValue[][] {
    if (maxBytes === undefined) return prepared(sql).all(params) as SqlValue[][];
    const found = new BoundedRows(maxBytes);
    for (const row of prepared(sql).iterate(params)) if (found.add(row as SqlValue[]).isFull) break;
    return found.rows;
  }
  return {
    rows: (statement) => new Promise((resolve) => resolve(read(statement))),
    run: ({ sql, params }) => new Promise((resolve) => resolve(prepared(sql).run(params).changes)),
  };
}
