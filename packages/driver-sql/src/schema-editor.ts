import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import type { Executor } from './executor.js';

/** How a column holds its values. A `key` is short text: an id, a date or a time. */
export type ColumnType = 'key' | 'text' | 'number' | 'boolean' | 'json';

export interface ColumnSpec {
  name: string;
  type: ColumnType;
}

export interface IndexSpec {
  table: string;
  columns: readonly string[];
  unique: boolean;
}

/** An index's name follows from what it covers, so indexes need no entry in the storage map. */
export function indexName({ table, columns, unique }: IndexSpec): string {
  const digest = createHash('sha256')
    .update(JSON.stringify([table, columns]))
    .digest('hex');
  return `sys_${unique ? 'unique' : 'index'}_${digest.slice(0, 24)}`;
}

/** The DDL of record tables. Nothing here rebuilds a table, and only a purge drops storage. */
export class SchemaEditor {
  constructor(private readonly executor: Executor) {}

  /** A table name after `wanted` that neither the database nor `reserved` has. */
  async freeTableName(wanted: string, reserved: ReadonlySet<string>): Promise<string> {
    const { dialect, connection } = this.executor;
    const names = this.#namesAfter(wanted.replace(/^sqlite_/, 't_$&'));
    for (;;) {
      const name = names.next().value;
      if (!reserved.has(name) && !(await dialect.nameIsTaken(connection, name))) return name;
    }
  }

  /** A column name after `wanted` that is not taken. */
  freeColumnName(wanted: string, taken: ReadonlySet<string>): string {
    const names = this.#namesAfter(wanted);
    for (;;) {
      const name = names.next().value;
      if (!taken.has(name)) return name;
    }
  }

  /** How many columns a table can have, retired ones included. */
  get columnLimit(): number {
    return this.executor.dialect.limits.columnsPerTable;
  }

  createTable(name: string, columns: readonly ColumnSpec[]): Promise<void> {
    return this.executor.define((schema) =>
      schema.createTable(name, (table) => {
        table.string('id').notNullable().primary();
        for (const key of ['organization_id', 'owner_id', 'created_by', 'updated_by']) {
          table.string(key);
        }
        for (const key of ['created_at', 'updated_at']) table.string(key).notNullable();
        for (const spec of columns) addColumn(table, spec);
      }),
    );
  }

  addColumns(name: string, columns: readonly ColumnSpec[]): Promise<void> {
    return this.executor.define((schema) =>
      schema.alterTable(name, (table) => {
        for (const spec of columns) addColumn(table, spec);
      }),
    );
  }

  addIndex(index: IndexSpec): Promise<void> {
    return this.executor.define((schema) =>
      schema.alterTable(index.table, (table) => {
        if (index.unique) table.unique([...index.columns], { indexName: indexName(index) });
        else table.index([...index.columns], indexName(index));
      }),
    );
  }

  dropIndex(index: IndexSpec): Promise<void> {
    return this.executor.define((schema) =>
      schema.alterTable(index.table, (table) =>
        table.dropIndex([...index.columns], indexName(index)),
      ),
    );
  }

  dropTable(name: string): Promise<void> {
    return this.executor.define((schema) => schema.dropTable(name));
  }

  /** knex would rebuild a SQLite table to drop a column, so this is spelt out. */
  async dropColumn(table: string, name: string): Promise<void> {
    await this.executor.run(
      this.executor.dialect.knex.raw('alter table ?? drop column ??', [table, name]),
    );
  }

  *#namesAfter(wanted: string): Generator<string, never> {
    const length = this.executor.dialect.limits.identifierLength;
    if (wanted.length <= length) yield wanted;
    for (let number = 2; ; number++) {
      const suffix = `__${number}`;
      yield wanted.slice(0, length - suffix.length) + suffix;
    }
  }
}

function addColumn(table: Knex.TableBuilder, { name, type }: ColumnSpec): void {
  if (type === 'number') table.double(name);
  else if (type === 'boolean') table.smallint(name);
  else if (type === 'key') table.string(name);
  else table.text(name, 'longtext');
}
