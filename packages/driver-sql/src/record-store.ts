import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { SqlValue } from './dialect.js';
import type { Executor } from './executor.js';
import { compileSelect, type Selection, type Source } from './query/compile-select.js';
import { column, compare, type Operand, type Predicate } from './query/predicate.js';

const SCAN_BATCH = 1000;
/** What one statement updates at most. */
const UPDATE_BATCH = { rows: 100, values: 10_000, characters: 1_000_000 };
const ID = column('id');
const COUNT: Operand = { kind: 'aggregate', function: 'count' };

/** A row's id, and its new values by column. */
type RowUpdate = readonly [string, ReadonlyMap<string, SqlValue>];

/** Reads and writes rows by physical names. It knows nothing of objects or permissions. */
export class RecordStore {
  constructor(private readonly executor: Executor) {}

  select(source: Source, selection: Selection = {}): Promise<SqlValue[][]> {
    const { connection, dialect } = this.executor;
    return connection.rows(compileSelect(dialect.syntax, source, selection));
  }

  async count(table: string, guard: Predicate): Promise<number> {
    const [row] = await this.select({ table, columns: [COUNT], guard });
    return Number(row?.[0]);
  }

  async exists(table: string, guard: Predicate): Promise<boolean> {
    return (await this.select({ table, columns: [ID], guard }, { limit: 1 })).length > 0;
  }

  /** The rows of a source in batches, each led by its id. Other requests are served between batches. */
  async *scan({ table, columns, guard }: Source): AsyncGenerator<[string, ...SqlValue[]][]> {
    const source = { table, columns: [ID, ...columns], guard };
    const orderBy = [{ by: ID, descending: false }];
    for (let last: SqlValue | undefined; ;) {
      const where = last === undefined || compare(ID, '>', last);
      const rows = await this.select(source, { where, orderBy, limit: SCAN_BATCH });
      if (rows.length > 0) yield rows as [string, ...SqlValue[]][];
      if (rows.length < SCAN_BATCH) return;
      last = rows.at(-1)?.[0];
      await yieldToOthers();
    }
  }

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

  async delete(table: string, id: string): Promise<void> {
    await this.executor.connection.run({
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
