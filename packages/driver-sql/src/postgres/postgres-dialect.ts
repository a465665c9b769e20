import { namesFrom, plain } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { betweenLongOnes } from '../server/between-long-ones.js';
import type { ServerAddress } from '../server/server-address.js';
import { ServerPools, type PoolSettings } from '../server/server-pools.js';
import { serverTransactions } from '../server/server-transactions.js';
import { connectPostgres } from './connect-postgres.js';
import { POSTGRES_DDL, POSTGRES_LIMITS } from './postgres-ddl.js';
import { postgresLiveSchema } from './postgres-live-schema.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';
import { SharedCommits } from './shared-commits.js';
import { POSTGRES_WRITE_LOCK } from './write-lock.js';

const NAME_IS_TAKEN = `
  select 1 from pg_class where relname = ? and relnamespace = quote_ident(current_schema())::regnamespace
  union all
  select 1 from pg_type where typname = ? and typnamespace = quote_ident(current_schema())::regnamespace`;

const TABLE_NAMES = 'select tablename from pg_tables where schemaname = current_schema()';

/** Opens a PostgreSQL database. Its DDL is part of the transaction. */
export async function openPostgres(target: ServerAddress & PoolSettings): Promise<Dialect> {
  let mayRunDry = false;
  const pools = new ServerPools(async () => {
    const { link, isPooled } = await connectPostgres(target, target.timeoutMs);
    mayRunDry = isPooled;
    return link;
  }, target);
  const schema = await checkServer(pools).catch(async (error: unknown) => {
    await pools.close();
    throw error;
  });
  const alter = betweenLongOnes(pools, POSTGRES_WRITE_LOCK, target.timeoutMs);
  const { transaction, inspect } = serverTransactions(pools, POSTGRES_WRITE_LOCK, target.timeoutMs);
  return {
    syntax: POSTGRES_SYNTAX,
    ddl: POSTGRES_DDL,
    liveSchema: postgresLiveSchema(alter, schema),
    limits: POSTGRES_LIMITS,
    mayRunDry: () => mayRunDry,
    readerFor: pools.readerFor,
    transaction: new SharedCommits(pools, transaction).transaction,
    inspect,
    nameIsTaken: async (connection, name) =>
      (await connection.rows({ sql: NAME_IS_TAKEN, params: [name, name] })).length > 0,
    tableNames: (connection) => namesFrom(connection, TABLE_NAMES),
    countOn: (connection, table, column) =>
      connection.rows({
        sql: `select setval(pg_get_serial_sequence(?, ?), max(${POSTGRES_SYNTAX.quote(column)})) from ${POSTGRES_SYNTAX.quote(table)}`,
        params: [table, column],
      }),
    loads: () => pools.loads,
    close: () => pools.close(),
  };
}

/** Gives the schema that holds the tables. */
async function checkServer(pools: ServerPools): Promise<string> {
  const [[version, encoding, schema] = []] = await pools
    .readerFor(null)
    .rows(
      plain(
        "select current_setting('server_version_num')::int, current_setting('server_encoding'), current_schema()",
      ),
    );
  if (Number(version) < 130_000) throw new Error('PostgreSQL 13 or later is needed.');
  if (encoding !== 'UTF8') throw new Error(`Its encoding is ${encoding}, and must be UTF8.`);
  if (schema === null) throw new Error('Its schema does not exist, or the user may not use it.');
  return String(schema);
}
