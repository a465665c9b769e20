import { AnswerTooLarge } from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import { BoundedRows } from '../bounded-rows.js';
import type { SqlValue } from '../connection.js';
import type { Executor } from '../executor.js';
import type { Predicate } from '../query/predicate.js';
import { RowMutator } from '../row-mutator.js';
import { scanInOrder } from '../scan-in-order.js';
import { snakeCase, type Table } from './define-table.js';
import { appendixOf, decode, encode } from './encoding.js';
import { TableStatements, type FindOptions, type Stored, type Where } from './table-statements.js';

export type { FindOptions, Where };

/** Typed access to one system table. */
export class SystemTable<Row> {
  readonly #sql: TableStatements<Row>;

  constructor(
    private readonly executor: Executor,
    private readonly table: Table<Row>,
  ) {
    this.#sql = new TableStatements(executor.dialect.syntax, table.name);
  }

  async find<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row> = {},
    options: FindOptions<Row, Key> = {},
  ): Promise<Pick<Row, Key>[]> {
    return this.#decode(await this.#read(where, options), options);
  }

  /** The rows of a page, which ends early where they are large. `limit` is the size of the page. */
  async page<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row>,
    options: FindOptions<Row, Key> & { limit: number },
  ): Promise<{ rows: Pick<Row, Key>[]; hasMore: boolean }> {
    const { limit } = options;
    const rows = await this.#read(where, { ...options, limit: limit + 1 }, LIMITS.pageBytes);
    const hasMore = rows.length > limit || new BoundedRows(LIMITS.pageBytes).addAll(rows).isFull;
    return { rows: this.#decode(hasMore ? rows.slice(0, -1) : rows, options), hasMore };
  }

  /** Rows for an answer that has no pages. They are refused where they would not fit in one. */
  async list<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row>,
    options: FindOptions<Row, Key>,
  ): Promise<Pick<Row, Key>[]> {
    const rows = await this.#read(where, options, LIMITS.answerBytes);
    if (new BoundedRows(LIMITS.answerBytes).addAll(rows).isFull) throw new AnswerTooLarge();
    return this.#decode(rows, options);
  }

  async first<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row> = {},
    options: FindOptions<Row, Key> = {},
  ): Promise<Pick<Row, Key> | undefined> {
    return (await this.find(where, { ...options, limit: 1 }))[0];
  }

  /** Every row with some values, in batches of bounded size and in the order of the primary key. */
  async *scan(where: Partial<Record<keyof Row & string, string>>): AsyncGenerator<Row[]> {
    const { name, columns, primaryKey = ['id'] } = this.table;
    const tests = Object.entries(where).map(([key, value]) => [snakeCase(key), value]);
    const batches = scanInOrder(this.executor, {
      table: name,
      columns: Object.keys(columns).map(snakeCase),
      order: primaryKey.map(snakeCase),
      where: Object.fromEntries(tests) as Record<string, string>,
    });
    for await (const rows of batches) yield this.#decode(rows, {}) as Row[];
  }

  async count(
    where: Where<Row> = {},
    { matching }: { matching?: Predicate } = {},
  ): Promise<number> {
    const [row] = await this.executor.connection.rows(this.#sql.count(where, matching));
    return Number(row?.[0]);
  }

  /** A `seq` column numbers itself. */
  insert(rows: readonly Omit<Row, 'seq'>[]): Promise<void> {
    const { into, rows: values } = appendixOf(this.table, rows);
    return new RowMutator(this.executor).insert(into.table, into.columns, values);
  }

  /** Inserts a row, in place of any with the same id. */
  async put(row: Row & { id: string }): Promise<void> {
    await this.executor.connection.run(this.#sql.put(this.#encode(row)));
  }

  update(where: Where<Row>, changes: Partial<Row>): Promise<number> {
    return this.executor.connection.run(this.#sql.update(where, this.#encode(changes)));
  }

  increment(where: Where<Row>, key: keyof Row & string, by = 1): Promise<number> {
    return this.executor.connection.run(this.#sql.increment(where, key, by));
  }

  delete(where: Where<Row>): Promise<number> {
    return this.executor.connection.run(this.#sql.delete(where));
  }

  #read(
    where: Where<Row>,
    options: FindOptions<Row, keyof Row & string>,
    maxBytes?: number,
  ): Promise<SqlValue[][]> {
    const keys = options.only ?? Object.keys(this.table.columns);
    return this.executor.connection.rows({ ...this.#sql.select(keys, where, options), maxBytes });
  }

  #decode<Key extends keyof Row & string>(
    rows: SqlValue[][],
    { only }: FindOptions<Row, Key>,
  ): Pick<Row, Key>[] {
    const keys = only ?? (Object.keys(this.table.columns) as Key[]);
    return rows.map((row) => {
      const decoded = {} as Record<Key, unknown>;
      keys.forEach((key, at) => (decoded[key] = decode(row[at] ?? null, this.table.columns[key])));
      return decoded as Pick<Row, Key>;
    });
  }

  #encode(row: Partial<Row>): Stored {
    return Object.entries<unknown>(row)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, encode(value, this.table.columns[key as keyof Row])]);
  }
}
