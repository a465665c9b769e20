import type { Knex } from 'knex';
import { define, type Connection, type Fragment, type SqlValue } from './connection.js';
import type { Dialect } from './dialect.js';
import type { SchemaChange } from './schema/ddl.js';

/** A connection with its dialect: runs what knex builds. */
export class Executor {
  constructor(
    readonly dialect: Dialect,
    readonly connection: Connection,
  ) {}

  /** `ending` follows the statement's text. */
  rows(query: Knex.QueryBuilder, ending = '', maxBytes?: number): Promise<SqlValue[][]> {
    return this.connection.rows({ ...toFragment(query, ending), maxBytes });
  }

  run(query: Knex.QueryBuilder): Promise<number> {
    return this.connection.run(toFragment(query, ''));
  }

  define(changes: readonly SchemaChange[]): Promise<void> {
    return define(this.connection, changes);
  }
}

function toFragment(query: Knex.QueryBuilder, ending: string): Fragment {
  const { sql, bindings } = query.toSQL();
  return { sql: sql + ending, params: bindings as SqlValue[] };
}
