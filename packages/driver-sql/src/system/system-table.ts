import { AnswerTooLarge, remember } from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import type { Knex } from 'knex';
import { BoundedRows } from '../bounded-rows.js';
import type { SqlValue } from '../connection.js';
import type { RowLock } from '../dialect.js';
import type { Executor } from '../executor.js';
import type { Predicate } from '../query/predicate.js';
import { SqlWriter } from '../query/sql-writer.js';
import { RowMutator } from '../row-mutator.js';
import { scanInOrder } from '../scan-in-order.js';
import { snakeCase, type Column, type Table } from './define-table.js';

type Scalar = string | number | boolean | null;

/** For each column a value, a list of values, or a bound. An `undefined` member does not filter. */
export type Where<Row> = {
  [Key in keyof Row]?:
    | (Row[Key] & Scalar)
    | readonly (Row[Key] & Scalar)[]
    | { above: string | number }
    | { below: string | number };
};

export interface FindOptions<Row, Key> {
  only?: readonly Key[];
  /** A further test, for what a `Where` cannot say. */
  matching?: Predicate;
  orderBy?: readonly (keyof Row & string)[];
  descending?: boolean;
  limit?: number;
  offset?: number;
  lock?: RowLock;
}

const inserted = new WeakMap<object, { keys: string[]; names: string[] }>();

/** Typed access to one system table. */
export class SystemTable<Row> {
  constructor(
    private readonly executor: Executor,
    private readonly table: Table<Row>,
  ) {}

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
    const [row] = await this.executor.rows(this.#matching(where, matching).count({ total: '*' }));
    return Number(row?.[0]);
  }

  /** A `seq` column numbers itself. */
  async insert(rows: readonly Omit<Row, 'seq'>[]): Promise<void> {
    const { name, columns } = this.table;
    const { keys, names } = remember(inserted, this.table, () => {
      const given = Object.keys(columns).filter((key) => key !== 'seq');
      return { keys: given, names: given.map(snakeCase) };
    });
    // Record writes do this too, so it does not go through the query builder.
    await new RowMutator(this.executor).insert(
      name,
      names,
      rows.map((row) =>
        keys.map((key) => encode(row[key as keyof typeof row] ?? null, columns[key as keyof Row])),
      ),
    );
  }

  /** Inserts a row, in place of any with the same id. */
  async put(row: Row & { id: string }): Promise<void> {
    await this.executor.run(this.#where({}).insert(this.#encode(row)).onConflict('id').merge());
  }

  update(where: Where<Row>, changes: Partial<Row>): Promise<number> {
    return this.executor.run(this.#where(where).update(this.#encode(changes)));
  }

  increment(where: Where<Row>, key: keyof Row & string, by = 1): Promise<number> {
    return this.executor.run(this.#where(where).increment(snakeCase(key), by));
  }

  delete(where: Where<Row>): Promise<number> {
    return this.executor.run(this.#where(where).delete());
  }

  #read(
    where: Where<Row>,
    options: FindOptions<Row, keyof Row & string>,
    maxBytes?: number,
  ): Promise<SqlValue[][]> {
    const { only, matching, orderBy = [], descending, limit, offset, lock } = options;
    const query = this.#matching(where, matching).select(
      (only ?? Object.keys(this.table.columns)).map(snakeCase),
    );
    for (const key of orderBy) query.orderBy(snakeCase(key), descending ? 'desc' : 'asc');
    if (limit !== undefined) query.limit(limit).offset(offset ?? 0);
    return this.executor.rows(query, lock && this.executor.dialect.syntax.locks[lock], maxBytes);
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

  #matching(where: Where<Row>, matching: Predicate | undefined): Knex.QueryBuilder {
    const query = this.#where(where);
    if (matching === undefined) return query;
    const writer = new SqlWriter(this.executor.dialect.syntax);
    const test = writer.pulse + writer.predicate(matching);
    return query.from({ t0: this.table.name }).whereRaw(test, writer.params);
  }

  #where(where: Where<Row>): Knex.QueryBuilder {
    const query = this.executor.dialect.knex(this.table.name);
    for (const [key, test] of Object.entries<Where<Record<string, Scalar>>[string]>(where)) {
      const name = snakeCase(key);
      if (test === undefined) continue;
      if (typeof test !== 'object' || test === null) {
        query.where(name, typeof test === 'boolean' ? Number(test) : test);
      } else if ('above' in test) query.where(name, '>', test.above);
      else if ('below' in test) query.where(name, '<', test.below);
      else query.whereIn(name, [...test]);
    }
    return query;
  }

  #encode(row: unknown): Record<string, SqlValue> {
    const entries = Object.entries<unknown>(row as Record<string, unknown>).filter(
      ([, value]) => value !== undefined,
    );
    return Object.fromEntries(
      entries.map(([key, value]) => [
        snakeCase(key),
        encode(value, this.table.columns[key as keyof Row]),
      ]),
    );
  }
}

function encode(value: unknown, { type }: Column<unknown>): SqlValue {
  if (value === null) return null;
  if (type === 'json') return JSON.stringify(value);
  return type === 'boolean' ? Number(value) : (value as SqlValue);
}

function decode(value: SqlValue, { type }: Column<unknown>): unknown {
  if (value === null) return null;
  if (type === 'json') return JSON.parse(String(value));
  return type === 'boolean' ? value === 1 : value;
}
