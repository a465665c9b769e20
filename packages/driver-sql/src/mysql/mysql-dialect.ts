import { namesFrom } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { betweenLongOnes } from '../server/between-long-ones.js';
import type { ServerAddress } from '../server/server-address.js';
import { ServerPools, type PoolSettings } from '../server/server-pools.js';
import { serverTransactions } from '../server/server-transactions.js';
import { connectMysql } from './connect-mysql.js';
import { digestKeeper } from './digest-columns.js';
import { MysqlWriteLock } from './write-lock.js';
import { MYSQL_LIMITS, mysqlDdl } from './mysql-ddl.js';
import { mysqlLiveSchema } from './mysql-live-schema.js';
import { MYSQL_SYNTAX } from './mysql-syntax.js';

const NAME_IS_TAKEN =
  'select 1 from information_schema.tables where table_schema = database() and table_name = ?';

const TABLE_NAMES =
  "select table_name from information_schema.tables where table_schema = database() and table_name <> 'sys_journal'";

/** Opens a MySQL or MariaDB database. Outside the reader, a transaction begins with its first statement. */
export async function openMysql(target: ServerAddress & PoolSettings): Promise<Dialect> {
  const { database, timeoutMs } = target;
  const { link: probe, collation } = await connectMysql(target, timeoutMs, 'read');
  await probe.close();
  const pools = new ServerPools(
    async (role) => (await connectMysql(target, timeoutMs, role)).link,
    target,
  );
  const [ddl, lock] = [mysqlDdl(collation), new MysqlWriteLock(database, collation, timeoutMs)];
  return {
    syntax: MYSQL_SYNTAX,
    ddl,
    liveSchema: mysqlLiveSchema(betweenLongOnes(pools, lock, timeoutMs), ddl, pools),
    withUpkeep: digestKeeper(),
    limits: MYSQL_LIMITS,
    readerFor: pools.readerFor,
    ...serverTransactions(pools, lock, timeoutMs),
    nameIsTaken: async (connection, name) =>
      (await connection.rows({ sql: NAME_IS_TAKEN, params: [name] })).length > 0,
    tableNames: (connection) => namesFrom(connection, TABLE_NAMES),
    loads: () => pools.loads,
    close: () => pools.close(),
  };
}
