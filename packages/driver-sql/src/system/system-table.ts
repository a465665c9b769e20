import { chunks } from '@objectsmith/core';
import type { Knex } from 'knex';
import type { RowLock, SqlValue } from '../dialect.js';
import type { Executor } from '../executor.js';
import type { Encoding } from './columns.js';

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
  orderBy?: readonly (keyof Row & string)[];
  descending?: boolean;
  limit?: number;
  offset?: number;
  lock?: RowLock;
}

/** A name in camel case as SQL spells it. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Typed access to one system table. */
export class SystemTable<Row extends object> {
  constructor(
    private readonly executor: Executor,
    private readonly table: string,
    private readonly columns: Record<keyof Row, Encoding>,
  ) {}

  async find<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row> = {},
    { only, orderBy = [], descending, limit, offset, lock }: FindOptions<Row, Key> = {},
  ): Promise<Pick<Row, Key>[]> {
    const keys = only ?? (Object.keys(this.columns) as Key[]);
    const query = this.#where(where).select(keys.map(snakeCase));
    for (const key of orderBy) query.orderBy(snakeCase(key), descending ? 'desc' : 'asc');
    if (limit !== undefined) query.limit(limit).offset(offset ?? 0);
    const rows = await this.executor.rows(query, lock && this.executor.dialect.syntax.locks[lock]);
    return rows.map(
      (row) =>
        Object.fromEntries(
          keys.map((key, at) => [key, decode(row[at] ?? null, this.columns[key])]),
        ) as Pick<Row, Key>,
    );
  }

  async first<Key extends keyof Row & string = keyof Row & string>(
    where: Where<Row> = {},
    options: FindOptions<Row, Key> = {},
  ): Promise<Pick<Row, Key> | undefined> {
    return (await this.find(where, { ...options, limit: 1 }))[0];
  }

  async count(where: Where<Row> = {}): Promise<number> {
    const [row] = await this.executor.rows(this.#where(where).count({ total: '*' }));
    return Number(row?.[0]);
  }

  /** A `seq` column numbers itself. */
  async insert(rows: readonly Omit<Row, 'seq'>[]): Promise<void> {
    for (const batch of chunks(rows, 100)) {
      await this.executor.run(this.#where({}).insert(batch.map((row) => this.#encode(row))));
    }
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

  #where(where: Where<Row>): Knex.QueryBuilder {
    const query = this.executor.dialect.knex(this.table);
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

  #encode(row: object): Record<string, SqlValue> {
    const entries = Object.entries<unknown>(row as Record<string, unknown>).filter(
      ([, value]) => value !== undefined,
    );
    return Object.fromEntries(
      entries.map(([key, value]) => [
        snakeCase(key),
        encode(value, this.columns[key as keyof Row]),
      ]),
    );
  }
}

function encode(value: unknown, encoding: Encoding): SqlValue {
  if (value === null || encoding === 'plain') return value as SqlValue;
  return encoding === 'json' ? JSON.stringify(value) : Number(value);
}

function decode(value: SqlValue, encoding: Encoding): unknown {
  if (value === null || encoding === 'plain') return value;
  return encoding === 'json' ? JSON.parse(String(value)) : value === 1;
}
