import type { SqlValue } from './connection.js';
import type { Executor } from './executor.js';

/** What one statement updates at most. */
const UPDATE_BATCH = { rows: 100, values: 10_000, characters: 1_000_000 };

/** A row's id, and its new values by column. */
export type RowUpdate = readonly [string, ReadonlyMap<string, SqlValue>];

/** Changes rows by physical names. */
export class RowMutator {
  constructor(private readonly executor: Executor) {}

  async insert(table: string, values: ReadonlyMap<string, SqlValue>): Promise<void> {
    const names = [...values.keys()].map((name) => this.#quote(name));
    const sql = `insert into ${this.#quote(table)} (${names.join()}) values (${names.map(() => '?').join()})`;
    await this.executor.connection.run({ sql, params: [...values.values()] });
  }

  async update(table: string, id: string, values: ReadonlyMap<string, SqlValue>): Promise<void> {
    const assignments = [...values.keys()].map((name) => `${this.#quote(name)} = ?`);
    const sql = `update ${this.#quote(table)} set ${assignments.join()} where id = ?`;
    await this.executor.connection.run({ sql, params: [...values.values(), id] });
  }

  /** Updates rows by their ids, in few statements: on a server, each one is a round trip. */
  async updateMany(table: string, rows: Iterable<RowUpdate>): Promise<void> {
    for (const batch of updateBatches(rows)) {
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
      const sql = `update ${this.#quote(table)} set ${assignments.join()} where id in (${ids.map(() => '?').join()})`;
      await this.executor.connection.run({ sql, params: [...params, ...ids] });
    }
  }

  /** Gives the number of rows that it deleted. */
  delete(table: string, id: string): Promise<number> {
    return this.executor.connection.run({
      sql: `delete from ${this.#quote(table)} where id = ?`,
      params: [id],
    });
  }

  #quote(identifier: string): string {
    return this.executor.dialect.syntax.quote(identifier);
  }
}

function* updateBatches(rows: Iterable<RowUpdate>): Generator<RowUpdate[]> {
  let [batch, values, characters]: [RowUpdate[], number, number] = [[], 0, 0];
  for (const row of rows) {
    batch.push(row);
    values += row[1].size;
    for (const value of row[1].values()) if (typeof value === 'string') characters += value.length;
    const isFull =
      batch.length === UPDATE_BATCH.rows ||
      values >= UPDATE_BATCH.values ||
      characters >= UPDATE_BATCH.characters;
    if (!isFull) continue;
    yield batch;
    [batch, values, characters] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}
