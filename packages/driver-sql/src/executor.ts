import type { Knex } from 'knex';
import type { Connection, Dialect, Fragment, SqlValue } from './dialect.js';

/** A connection with its dialect: runs what knex builds. */
export class Executor {
  constructor(
    readonly dialect: Dialect,
    readonly connection: Connection,
  ) {}

  rows(query: Knex.QueryBuilder | Knex.Raw): Promise<SqlValue[][]> {
    return this.connection.rows(toFragment(query.toSQL()));
  }

  run(query: Knex.QueryBuilder | Knex.Raw): Promise<number> {
    return this.connection.run(toFragment(query.toSQL()));
  }

  /** Runs DDL. */
  async define(build: (schema: Knex.SchemaBuilder) => Knex.SchemaBuilder): Promise<void> {
    for (const statement of build(this.dialect.knex.schema).toSQL()) {
      await this.connection.run(toFragment(statement));
    }
  }
}

function toFragment({ sql, bindings }: Knex.Sql): Fragment {
  return { sql, params: bindings as SqlValue[] };
}
