import { setTimeout as sleep } from 'node:timers/promises';
import { plain, type SqlValue } from '../connection.js';
import type { Ddl } from '../schema/ddl.js';
import type { LiveSchema } from '../schema/live-schema.js';
import { indexName } from '../schema/specs.js';
import type { Alter } from '../server/between-long-ones.js';
import type { ServerPools } from '../server/server-pools.js';
import { plainDigestOf } from './mysql-ddl.js';
import { isDoneAlready } from './mysql-errors.js';
import { MYSQL_SYNTAX } from './mysql-syntax.js';

const BATCH = 1000;
const PAUSE_MS = 50;

const quote = (identifier: string): string => MYSQL_SYNTAX.quote(identifier);

/** InnoDB adds and drops a column at once, and builds an index while writes go on. */
export function mysqlLiveSchema(alter: Alter, ddl: Ddl, pools: ServerPools): LiveSchema {
  async function run(changes: readonly { sql: string }[], { removes = false } = {}): Promise<void> {
    for (const { sql } of changes) {
      await alter(async (link) => {
        await link.run(plain(sql)).catch((error: unknown) => {
          if (!removes || !isDoneAlready(error)) throw error;
        });
        return true;
      });
    }
  }
  return {
    addColumns: (table, columns) => run(ddl.addColumns(table, columns)),
    dropColumn: (table, { name }) =>
      run([{ sql: `alter table ${quote(table)} drop column ${quote(name)}` }], { removes: true }),
    async addIndex(index) {
      const digest = plainDigestOf(index);
      if (!digest) return run(ddl.addIndex(index));
      await run(digest.addColumn);
      await fillDefault(pools, quote(index.table), indexName(index));
      return run([digest.addIndex]);
    },
    dropIndex: (index) => run(ddl.dropIndex(index), { removes: true }),
  };
}

/** Gives every row a column's default. A batch waits for no row, since the writers of its others would wait with it. */
async function fillDefault(pools: ServerPools, table: string, column: string): Promise<void> {
  const among = (ids: readonly SqlValue[]): string => `where id in (${ids.map(() => '?').join()})`;
  const fillFree = (ids: readonly SqlValue[]): Promise<SqlValue[]> =>
    pools.using('write', null, (link) =>
      link.conclude(async () => {
        const idsOf = async (ending: string): Promise<SqlValue[]> =>
          (
            await link.rows({ sql: `select id from ${table} ${among(ids)} ${ending}`, params: ids })
          ).flat();
        const free = new Set(await idsOf('for update skip locked'));
        const params = [...free];
        const sql = `update ${table} set ${column} = default ${among(params)}`;
        if (free.size > 0) await link.run({ sql, params });
        return free.size === ids.length ? [] : (await idsOf('')).filter((id) => !free.has(id));
      }),
    );

  const sql = `select id from ${table} where id > ? order by id limit ${BATCH}`;
  for (let last: SqlValue | undefined = ''; last !== undefined;) {
    const ids: SqlValue[] = (await pools.readerFor(null).rows({ sql, params: [last] })).flat();
    last = ids.at(-1);
    for (let held = ids; held.length > 0;) {
      held = await fillFree(held);
      if (held.length > 0) await sleep(PAUSE_MS);
    }
  }
}
