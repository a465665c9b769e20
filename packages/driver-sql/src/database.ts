import type { Dialect } from './dialect.js';
import { Executor } from './executor.js';
import { migrate } from './migrations/migrate.js';
import { Session, Transaction } from './session.js';
import type { SqliteDriver } from './sqlite/sqlite-connection.js';
import { openSqlite } from './sqlite/sqlite-dialect.js';

/** Where the data is. */
export interface DatabaseTarget {
  driver: SqliteDriver;
  filename: string;
}

/** An open database in the current format. */
export class Database {
  /** Reads what is committed. */
  readonly reader: Session;

  private constructor(private readonly dialect: Dialect) {
    this.reader = new Session(new Executor(dialect, dialect.reader));
  }

  /** Opens a database, creating or migrating its system tables. */
  static async open({ filename, driver }: DatabaseTarget): Promise<Database> {
    const dialect = await openSqlite(filename, driver);
    try {
      await migrate(dialect);
    } catch (error) {
      await dialect.close();
      throw error;
    }
    return new Database(dialect);
  }

  /** Runs work that lands whole and on disk, or not at all. Pass the transaction down: a second one would wait for it. */
  async transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const steps: (() => void)[] = [];
    const result = await this.dialect.transaction((connection) =>
      work(new Transaction(new Executor(this.dialect, connection), (step) => steps.push(step))),
    );
    for (const step of steps) step();
    return result;
  }

  /** Runs long reads on one unchanging view of the data. */
  inspect<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.dialect.inspect((connection) =>
      work(new Session(new Executor(this.dialect, connection))),
    );
  }

  /** Waits for open transactions, then closes. */
  close(): Promise<void> {
    return this.dialect.close();
  }
}
