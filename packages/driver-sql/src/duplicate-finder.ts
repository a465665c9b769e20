import { randomBytes } from 'node:crypto';
import type { Executor } from './executor.js';

/** Finds rows that share a key. It counts in a temporary table, so memory does not grow with the rows. */
export class DuplicateFinder {
  private constructor(
    private readonly executor: Executor,
    private readonly table: string,
  ) {}

  static async open(executor: Executor): Promise<DuplicateFinder> {
    const table = `sys_seen_${randomBytes(8).toString('hex')}`;
    const sql = `create temporary table ${table} (k text primary key, n integer, first_id text, last_id text)`;
    await executor.connection.run({ sql, params: [] });
    return new DuplicateFinder(executor, table);
  }

  async add(key: string, id: string): Promise<void> {
    const sql = `insert into ${this.table} values (?, 1, ?, null) on conflict (k) do update set n = ${this.table}.n + 1, last_id = excluded.first_id`;
    await this.executor.connection.run({ sql, params: [key, id] });
  }

  /** How many rows share their key with another, and some of their ids. It drops the table. */
  async finish(samples: number): Promise<{ rows: number; sampleIds: string[] }> {
    const { executor, table } = this;
    const repeated = executor.dialect.knex(table).where('n', '>', 1);
    const [total] = await executor.rows(repeated.clone().sum({ total: 'n' }));
    const pairs = await executor.rows(
      repeated
        .select('first_id', 'last_id')
        .orderBy('first_id')
        .limit(samples / 2),
    );
    await executor.define((schema) => schema.dropTable(table));
    return { rows: Number(total?.[0]), sampleIds: pairs.flat().map(String) };
  }
}
