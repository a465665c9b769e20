import { batches } from './batches.js';
import type { SqlValue, Write } from './connection.js';
import type { Executor } from './executor.js';
import { insertsOf } from './inserts.js';

const BY_ID = 'id = ?';

/** A row's id, and its new values by column. */
export type RowUpdate = readonly [string, ReadonlyMap<string, SqlValue>];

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
    for (const statement of insertsOf(dialect.syntax, table, columns, rows, mayWait)) {
      await connection.run(statement);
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

  async delete(table: string, ids: readonly string[]): Promise<void> {
    await this.executor.connection.run({
      sql: `delete from ${this.#quote(table)} where id in (${ids.map(() => '?').join()})`,
      params: ids,
      isUncounted: true,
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

  #quote(identifier: string): string {
    return this.executor.dialect.syntax.quote(identifier);
  }
}
