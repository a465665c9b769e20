import type { Knex } from 'knex';
import { plain, type Connection, type Fragment, type SqlValue } from './connection.js';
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

  /** Runs DDL, so that it lands with the transaction or not at all. */
  async define(changes: readonly SchemaChange[]): Promise<void> {
    const { connection } = this;
    for (const change of changes) {
      await (connection.define?.(change) ?? connection.run(plain(change.sql)));
    }
  }
}

function toFragment(query: Knex.QueryBuilder, ending: string): Fragment {
  const { sql, bindings } = query.toSQL();
  return { sql: sql + ending, params: bindings as SqlValue[] };
}
