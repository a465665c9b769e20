import { plain } from '../connection.js';
import type { Executor } from '../executor.js';
import { valueIn } from './ddl.js';
import { isReservedAnywhere } from './reserved-columns.js';
import { RECORD_COLUMNS, type ColumnSpec, type IndexSpec } from './specs.js';
import { limitFaults, type LimitFault } from './table-limits.js';

/** PostgreSQL's limit, which is the lowest. */
const IDENTIFIER_LENGTH = 63;

/**
 * The DDL of record tables, for an exclusive transaction. Only a purge drops storage. Tables and
 * columns must be added, and indexes dropped, before any row is written: MySQL's DDL would commit it.
 */
export class SchemaEditor {
  constructor(private readonly executor: Executor) {}

  /** A table name after `wanted` that neither the database nor `reserved` has. */
  async freeTableName(wanted: string, reserved: ReadonlySet<string>): Promise<string> {
    const { dialect, connection } = this.executor;
    const names = namesAfter(wanted.replace(/^(sqlite|pg)(_|$)/, 't_$&'));
    for (;;) {
      const name = names.next().value;
      if (!reserved.has(name) && !(await dialect.nameIsTaken(connection, name))) return name;
    }
  }

  /** A column name after `wanted` that is not taken. */
  freeColumnName(wanted: string, taken: ReadonlySet<string>): string {
    const names = namesAfter(wanted);
    for (;;) {
      const name = names.next().value;
      if (!taken.has(name) && !isReservedAnywhere(name)) return name;
    }
  }

  /** The database's limits that a table would pass with these columns, retired ones included, and indexes. */
  async limitFaults(
    table: string,
    columns: readonly ColumnSpec[],
    indexes: readonly IndexSpec[],
  ): Promise<LimitFault[]> {
    const { dialect, connection } = this.executor;
    const dropped = (await dialect.limits.droppedColumns?.(connection, table)) ?? 0;
    return [...limitFaults(dialect.limits, columns, indexes, dropped)];
  }

  createTable(
    name: string,
    fields: readonly ColumnSpec[],
    indexes: readonly IndexSpec[] = [],
  ): Promise<void> {
    const table = { name, columns: [...RECORD_COLUMNS, ...fields], primaryKey: ['id'], indexes };
    return this.executor.define(this.executor.dialect.ddl.createTable(table));
  }

  addColumns(table: string, columns: readonly ColumnSpec[]): Promise<void> {
    return this.executor.define(this.executor.dialect.ddl.addColumns(table, columns));
  }

  addIndex(index: IndexSpec): Promise<void> {
    return this.executor.define(this.executor.dialect.ddl.addIndex(index));
  }

  /** Whether rows would keep a unique index from being made. */
  async hasDuplicates({ table, columns }: IndexSpec): Promise<boolean> {
    const { dialect, connection } = this.executor;
    const filled = columns.map(({ name }) => `${this.#quote(name)} is not null`).join(' and ');
    const keys = columns.map((column) => valueIn(dialect.syntax, column)).join();
    const sql = `select 1 from ${this.#quote(table)} where ${filled} group by ${keys} having count(*) > 1 limit 1`;
    return (await connection.rows(plain(sql))).length > 0;
  }

  dropIndex(index: IndexSpec): Promise<void> {
    return this.executor.define(this.executor.dialect.ddl.dropIndex(index));
  }

  dropTable(name: string): Promise<void> {
    return this.executor.define([{ sql: `drop table ${this.#quote(name)}`, visits: name }]);
  }

  dropColumn(table: string, name: string): Promise<void> {
    const sql = `alter table ${this.#quote(table)} drop column ${this.#quote(name)}`;
    return this.executor.define([{ sql, visits: table }]);
  }

  #quote(identifier: string): string {
    return this.executor.dialect.syntax.quote(identifier);
  }
}

function* namesAfter(wanted: string): Generator<string, never> {
  if (wanted.length <= IDENTIFIER_LENGTH) yield wanted;
  for (let number = 2; ; number++) {
    const suffix = `__${number}`;
    yield wanted.slice(0, IDENTIFIER_LENGTH - suffix.length) + suffix;
  }
}
