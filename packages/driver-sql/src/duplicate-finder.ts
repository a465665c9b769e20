import { hash, randomBytes } from 'node:crypto';
import { plain } from './connection.js';
import type { Executor } from './executor.js';

const BATCH = 500;

/** Finds rows that share a key. It counts in a temporary table, so memory does not grow with the rows. */
export class DuplicateFinder {
  /** Each key's digest, then its row's id. */
  readonly #unsent: string[] = [];

  private constructor(
    private readonly executor: Executor,
    private readonly table: string,
  ) {}

  static async open(executor: Executor): Promise<DuplicateFinder> {
    const finder = new DuplicateFinder(executor, `sys_seen_${randomBytes(8).toString('hex')}`);
    await finder.#run(executor.dialect.ddl.scratchTable(finder.table).create);
    return finder;
  }

  async add(key: string, id: string): Promise<void> {
    if (this.#unsent.push(hash('sha256', key, 'base64'), id) >= 2 * BATCH) await this.#send();
  }

  /** How many rows share their key with another, and some of their ids. It drops the table. */
  async finish(samples: number): Promise<{ rows: number; sampleIds: string[] }> {
    const { executor, table } = this;
    await this.#send();
    const groups = await executor.connection.rows(
      plain(
        `select sum(count(*)) over () as n, min(id) as a, max(id) as z from ${table} where ${executor.dialect.syntax.pulse ?? '1 = 1'} group by digest having count(*) > 1 order by 2 limit ${samples / 2}`,
      ),
    );
    await this.#run(executor.dialect.ddl.scratchTable(table).drop);
    return {
      rows: Number(groups[0]?.[0] ?? 0),
      sampleIds: groups.flatMap(([, ...ids]) => ids.map(String)),
    };
  }

  async #send(): Promise<void> {
    const params = this.#unsent.splice(0);
    const rows = Array.from({ length: params.length / 2 }, () => '(?,?)');
    if (rows.length > 0) await this.#run(`insert into ${this.table} values ${rows.join()}`, params);
  }

  #run(sql: string, params: string[] = []): Promise<number> {
    return this.executor.connection.run({ sql, params, scratch: true });
  }
}
