import type { Dialect, TransactionOptions, View } from './dialect.js';
import { Executor } from './executor.js';
import { failTogether } from './fail-together.js';
import { retryDeadlocks } from './failures.js';
import { migrate } from './migrations/migrate.js';
import type { Layout } from './migrations/migration.js';
import type { ServerAddress } from './server/server-address.js';
import type { PoolSettings } from './server/server-pools.js';
import type { SqliteDriver } from './sqlite/sqlite-connection.js';
import { openSqlite } from './sqlite/sqlite-dialect.js';
import { Store, Transaction } from './store.js';

/** Where the data is, and how to reach it. */
export type DatabaseTarget =
  { driver: SqliteDriver; filename: string } | (ServerAddress & PoolSettings);

/** An open database in the current format. */
export class Database {
  /** Reads what is committed. */
  readonly reader: Store;

  private constructor(private readonly dialect: Dialect) {
    this.reader = new Store(new Executor(dialect, dialect.reader));
  }

  /** Opens a database, creating or migrating its system tables. */
  static async open(target: DatabaseTarget, layout: Layout): Promise<Database> {
    const dialect = await openDialect(target);
    try {
      await migrate(dialect, layout);
    } catch (error) {
      await dialect.close();
      throw error;
    }
    return new Database(dialect);
  }

  /**
   * Runs work that lands whole and on disk, or not at all. Pass the transaction down: a second one
   * could wait for it. On a server, transactions run side by side and see each other's commits, so
   * what one checks it must lock; and after a deadlock the work runs again.
   */
  transaction<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    const { dialect } = this;
    return retryDeadlocks(async () => {
      const steps = new Set<() => void>();
      const result = await dialect.transaction(
        (raw) =>
          failTogether(raw, (connection) =>
            work(new Transaction(new Executor(dialect, connection), steps)),
          ),
        options,
      );
      for (const step of steps) step();
      return result;
    });
  }

  /** Runs long reads on one unchanging view of the data. They start again if DDL takes that view away. */
  inspect<Result>(
    work: (store: Store) => Promise<Result>,
    view: View = 'inspect',
  ): Promise<Result> {
    const { dialect } = this;
    return retryDeadlocks(() =>
      dialect.inspect((connection) => work(new Store(new Executor(dialect, connection))), view),
    );
  }

  /** Waits for open transactions, then closes. */
  close(): Promise<void> {
    return this.dialect.close();
  }
}

/** A driver loads only when a database needs it. */
async function openDialect(target: DatabaseTarget): Promise<Dialect> {
  if ('filename' in target) return openSqlite(target.filename, target.driver);
  return target.server === 'postgres'
    ? (await import('./postgres/postgres-dialect.js')).openPostgres(target)
    : (await import('./mysql/mysql-dialect.js')).openMysql(target);
}
