import createKnex from 'knex';
import { plain } from '../connection.js';
import type { Dialect } from '../dialect.js';
import type { ServerAddress } from '../server/server-address.js';
import { ServerPools, type PoolSettings } from '../server/server-pools.js';
import { connectPostgres } from './connect-postgres.js';
import { POSTGRES_DDL, POSTGRES_LIMITS } from './postgres-ddl.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';

/**
 * The key of the lock that transactions share, and an exclusive one holds alone. It is an advisory
 * lock since those are granted in turn: a row that writers keep sharing is never free.
 */
const WRITE_LOCK = "hashtextextended('objectsmith.' || current_schema(), 0)";

const ENTER = plain(
  `begin isolation level read committed; select pg_advisory_xact_lock_shared(${WRITE_LOCK})`,
);
const ENTER_ALONE = plain(
  `begin isolation level read committed; select pg_advisory_xact_lock(${WRITE_LOCK})`,
);

const NAME_IS_TAKEN = `
  select 1 from pg_class where relname = ? and relnamespace = quote_ident(current_schema())::regnamespace
  union all
  select 1 from pg_type where typname = ? and typnamespace = quote_ident(current_schema())::regnamespace`;

/** Opens a PostgreSQL database. Its DDL is part of the transaction. */
export async function openPostgres(target: ServerAddress & PoolSettings): Promise<Dialect> {
  const pools = new ServerPools(() => connectPostgres(target, target.timeoutMs), target);
  try {
    await checkServer(pools);
  } catch (error) {
    await pools.close();
    throw error;
  }
  return {
    knex: createKnex({ client: 'pg' }),
    syntax: POSTGRES_SYNTAX,
    ddl: POSTGRES_DDL,
    limits: POSTGRES_LIMITS,
    reader: pools.reader,
    transaction: (work, { exclusive }) =>
      pools.using('write', async (link) => {
        const begin = exclusive ? ENTER_ALONE : ENTER;
        const finish = (): ReturnType<typeof work> => link.conclude(() => work(link));
        await link.run(begin).catch(async (error: unknown) => {
          await link.tidy('rollback');
          throw error;
        });
        return exclusive ? link.unhurried(finish) : finish();
      }),
    inspect: (work, view) =>
      pools.using(view, async (link) => {
        await link.run(plain('begin isolation level repeatable read'));
        return link.conclude(() => work(link));
      }),
    nameIsTaken: async (connection, name) =>
      (await connection.rows({ sql: NAME_IS_TAKEN, params: [name, name] })).length > 0,
    close: () => pools.close(),
  };
}

async function checkServer({ reader }: ServerPools): Promise<void> {
  const [[version, encoding, schema] = []] = await reader.rows(
    plain(
      "select current_setting('server_version_num')::int, current_setting('server_encoding'), current_schema()",
    ),
  );
  if (Number(version) < 130_000) throw new Error('PostgreSQL 13 or later is needed.');
  if (encoding !== 'UTF8') throw new Error(`Its encoding is ${encoding}, and must be UTF8.`);
  if (schema === null) throw new Error('Its schema does not exist, or the user may not use it.');
}
