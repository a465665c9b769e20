import { remember } from '@objectsmith/core';
import type { SqlValue, Write } from './connection.js';
import type { Syntax } from './dialect.js';
import type { Executor } from './executor.js';

/** What one statement writes at most. */
const BATCH = { rows: 100, values: 10_000, characters: 1_000_000 };

const BY_ID = 'id = ?';

/** A row's id, and its new values by column. */
export type RowUpdate = readonly [string, ReadonlyMap<string, SqlValue>];

/** By their lists of columns and their numbers of rows. Finding a prepared statement by a text that was just built is slow. */
const inserts = new WeakMap<Syntax, WeakMap<readonly string[], Map<number, string>>>();

/** Changes rows by physical names. */
export class RowMutator {
  constructor(private readonly executor: Executor) {}

  /** Inserts rows, each with a value for every column, in few statements. A list of `columns` is of one table. If one fails, some may stay until a rollback. */
  async insert(
    table: string,
    columns: readonly string[],
    rows: Iterable<readonly SqlValue[]>,
    { mayWait }: Pick<Write, 'mayWait'> = {},
  ): Promise<void> {
    const { connection, dialect } = this.executor;
    const known = remember(
      remember(inserts, dialect.syntax, () => new WeakMap()),
      columns,
      () => new Map(),
    );
    for (const batch of batches(rows, (row) => row)) {
      const sql = remember(known, batch.length, () => this.#insertOf(table, columns, batch.length));
      const [only] = batch;
      const isOne = only && batch.length === 1;
      const params = isOne ? only : ([] as SqlValue[]).concat(...batch);
      const version = isOne ? columns : undefined;
      await connection.run({ sql, params, mayWait, isUncounted: true, version });
    }
  }

  /** The object that names the table has to be replaced when that gains an index. */
  async update(
    version: { table: string },
    id: string,
    values: ReadonlyMap<string, SqlValue>,
  ): Promise<void> {
    const assignments = [...values.keys()].map((name) => `${this.#quote(name)} = ?`);
    await this.#update(version, assignments, BY_ID, [...values.values(), id]);
  }

  /** Updates rows by their ids, in few statements: on a server, each one is a round trip. */
  async updateMany(table: string, rows: Iterable<RowUpdate>): Promise<void> {
    const version = { table };
    for (const batch of batches(rows, ([, values]) => values.values())) {
      const params: SqlValue[] = [];
      const assignments = [...new Set(batch.flatMap(([, values]) => [...values.keys()]))].map(
        (name) => {
          const changed = batch.filter(([, values]) => values.has(name));
          for (const [id, values] of changed) params.push(id, values.get(name) ?? null);
          const cases = ' when ? then ?'.repeat(changed.length);
          return `${this.#quote(name)} = case id${cases} else ${this.#quote(name)} end`;
        },
      );
      const ids = batch.map(([id]) => id);
      await this.#update(version, assignments, `id in (${ids.map(() => '?').join()})`, [
        ...params,
        ...ids,
      ]);
    }
  }

  /** Gives the number of rows that it deleted. */
  delete(table: string, ids: readonly string[]): Promise<number> {
    return this.executor.connection.run({
      sql: `delete from ${this.#quote(table)} where id in (${ids.map(() => '?').join()})`,
      params: ids,
    });
  }

  #update(
    version: { table: string },
    assignments: readonly string[],
    where: string,
    params: readonly SqlValue[],
  ): Promise<unknown> {
    const { connection, dialect } = this.executor;
    const start = `update ${this.#quote(version.table)} set ${assignments.join()}`;
    const run = (more: string): Promise<number> =>
      connection.run({
        sql: `${start}${more} where ${where}`,
        params,
        isUncounted: true,
        version: where === BY_ID ? version : undefined,
      });
    return dialect.withUpkeep?.(connection, version.table, version, run) ?? run('');
  }

  #insertOf(table: string, columns: readonly string[], rows: number): string {
    const { quickInsert = 'insert' } = this.executor.dialect.syntax;
    const marks = `(${columns.map(() => '?').join()})`;
    const names = columns.map((name) => this.#quote(name)).join();
    return `${quickInsert} into ${this.#quote(table)} (${names}) values ${Array(rows).fill(marks).join()}`;
  }

  #quote(identifier: string): string {
    return this.executor.dialect.syntax.quote(identifier);
  }
}

function* batches<Row>(
  rows: Iterable<Row>,
  valuesOf: (row: Row) => Iterable<SqlValue>,
): Generator<Row[]> {
  let [batch, values, characters]: [Row[], number, number] = [[], 0, 0];
  for (const row of rows) {
    batch.push(row);
    for (const value of valuesOf(row)) {
      values++;
      if (typeof value === 'string') characters += value.length;
    }
    if (batch.length < BATCH.rows && values < BATCH.values && characters < BATCH.characters) {
      continue;
    }
    yield batch;
    [batch, values, characters] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}
