import type { Load, Party } from '@objectsmith/turns';
import { copyDatabase } from './copy/copy-database.js';
import type { CopyTerms, CopyReport } from './copy/copy-terms.js';
import type { Dialect, TransactionOptions, ViewOptions } from './dialect.js';
import { Executor } from './executor.js';
import { failTogether } from './fail-together.js';
import { HopeLost, isUndone, retryDeadlocks } from './failures.js';
import { Fate } from './fate.js';
import { watched, type LockWatcher } from './lock-watcher.js';
import { migrate, OWN_TABLES } from './migrations/migrate.js';
import type { Layout } from './migrations/migration.js';
import type { LiveSchema } from './schema/live-schema.js';
import type { ServerAddress } from './server/server-address.js';
import type { PoolSettings } from './server/server-pools.js';
import { openSqlite, type SqliteTarget } from './sqlite/sqlite-dialect.js';
import { Store } from './store.js';
import type { Table } from './system/define-table.js';
import { Transaction } from './transaction.js';

/** Where the data is, and how to reach it. */
export type DatabaseTarget = SqliteTarget | (ServerAddress & PoolSettings);

/** An open database in the current format. */
export class Database {
  /** Reads what is committed, as the node's own work. */
  readonly reader: Store;
  lockWatcher: LockWatcher | undefined;

  private constructor(
    private readonly dialect: Dialect,
    /** Every system table. */
    readonly tables: readonly Table[],
  ) {
    this.reader = this.readerFor(null);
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
    return new Database(dialect, [...OWN_TABLES, ...layout.tables]);
  }

  /** DDL that lets reads and writes go on. */
  get liveSchema(): LiveSchema {
    return this.dialect.liveSchema;
  }

  /** How its pools of connections are used, by their names. */
  get loads(): Record<string, Load> {
    return this.dialect.loads();
  }

  /** Reads what is committed, on one party's share of the connections. */
  readerFor(party: Party): Store {
    return new Store(new Executor(this.dialect, this.dialect.readerFor(party)));
  }

  /**
   * Runs work that lands whole and on disk, or not at all. Pass the transaction down: a second one
   * could wait for it. On a server, transactions run side by side and see each other's commits, so
   * what one checks it must lock. The work runs again after a deadlock or a lost hope, or if SQLite moves it to a thread.
   */
  transaction<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    const { dialect, lockWatcher } = this;
    const outcome = retryDeadlocks(async () => {
      let fate: Fate | undefined;
      try {
        const { result, steps } = await watched(
          lockWatcher,
          options.exclusive === true,
          (entered) =>
            dialect.transaction((raw) => {
              entered();
              // A dialect may run the work again, after a try that has not landed.
              fate?.settle(false);
              fate = new Fate();
              return failTogether(raw, (connection) =>
                Transaction.run(new Executor(dialect, connection), options, work, fate),
              );
            }, options),
        );
        fate?.settle(true);
        for (const failure of [...steps].flatMap(runApart)) process.emitWarning(failure);
        return result;
      } catch (error) {
        fate?.settle(!isUndone(error));
        throw error;
      }
    }, lockWatcher);
    if (!options.isHopeful) return outcome;
    return outcome.catch((error: unknown) => {
      if (!(error instanceof HopeLost)) throw error;
      return this.transaction(work, { ...options, isHopeful: false });
    });
  }

  /** Runs long reads on one unchanging view of the data. They start again if DDL takes that view away, or SQLite moves them to a thread. */
  inspect<Result>(
    work: (store: Store) => Promise<Result>,
    { view = 'inspect', party, unhurried }: Partial<ViewOptions> = {},
  ): Promise<Result> {
    const { dialect } = this;
    return retryDeadlocks(
      () =>
        dialect.inspect(
          (raw) =>
            failTogether(raw, (connection) => work(new Store(new Executor(dialect, connection)))),
          { view, party, unhurried },
        ),
      this.lockWatcher,
    );
  }

  /** Copies all of it into an empty database of any kind, whole or not at all. `explain` is told if that cannot be reached. */
  async copyTo(
    target: DatabaseTarget,
    terms: CopyTerms,
    explain: (error: unknown) => never,
  ): Promise<CopyReport> {
    const dialect = await openDialect(target).catch(explain);
    try {
      return await copyDatabase(this.dialect, dialect, terms);
    } finally {
      await dialect.close();
    }
  }

  /** Waits for open transactions, then closes. */
  close(): Promise<void> {
    return this.dialect.close();
  }
}

/** The write is stored, so a step that fails must neither fail its caller nor stop the other steps. */
function runApart(step: () => void): Error[] {
  try {
    step();
    return [];
  } catch (error) {
    return [error as Error];
  }
}

/** A driver loads only when a database needs it. */
async function openDialect(target: DatabaseTarget): Promise<Dialect> {
  if ('filename' in target) return openSqlite(target);
  return target.server === 'postgres'
    ? (await import('./postgres/postgres-dialect.js')).openPostgres(target)
    : (await import('./mysql/mysql-dialect.js')).openMysql(target);
}
