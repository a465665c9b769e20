import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type BetterSqlite from 'better-sqlite3';
import { BoundedRows } from '../bounded-rows.js';
import { plain, type Fragment, type Read, type SqlValue } from '../connection.js';
import type { SchemaChange } from '../schema/ddl.js';
import { Meter, TooCostly } from './meter.js';
import type { SqliteConnection } from './sqlite-connection.js';
import { fail } from './sqlite-errors.js';
import { SQLITE_SYNTAX } from './sqlite-syntax.js';
import { Statements } from './statements.js';

/** How long a transaction works before other requests are served. */
const SLICE_MS = 5;

/** How long a statement may take to give its next row, and to give all of them. */
const LONGEST_MS = { row: 25, all: 2000 };

/** DDL reports no effort, so it is judged by its table. It builds an index over this many rows in about a slice. */
const FEW_ROWS = 5000;

/**
 * A `better-sqlite3` connection for transactions on the event loop. It lets other requests in between
 * statements and between rows, and throws `TooCostly` at a statement that would keep them waiting.
 */
export class LoopConnection implements SqliteConnection {
  readonly isUsable = true;
  readonly #meter = new Meter();
  readonly #statements: Statements;
  /** When it began to work in this turn of the event loop. */
  #since: number | undefined;
  #pause: Promise<void> | undefined;

  constructor(private readonly database: BetterSqlite.Database) {
    this.#statements = new Statements(database, this.#meter.effort);
  }

  async rows(statement: Read): Promise<SqlValue[][]> {
    while (this.#mustPause()) await this.#pause;
    const found = new BoundedRows(statement.maxBytes ?? Infinity);
    let deadline: number | undefined;
    this.#meter.start(LONGEST_MS.row);
    try {
      if (statement.isSingle) return this.#statements.rows(statement);
      for (const row of this.#statements.each(statement)) {
        if (found.add(row).isFull) break;
        if (found.rows.length === 1 || !this.#mustPause()) continue;
        if (performance.now() > (deadline ??= performance.now() + LONGEST_MS.all)) {
          throw new TooCostly();
        }
        // This goes on before any statement that comes meanwhile, so none finds the connection busy.
        await this.#pause;
        this.#meter.start(LONGEST_MS.row);
      }
    } catch (error) {
      return fail(error);
    }
    return found.rows;
  }

  async run(statement: Fragment): Promise<number> {
    while (this.#mustPause()) await this.#pause;
    try {
      return this.#statements.run(statement);
    } catch (error) {
      return fail(error);
    }
  }

  readonly define = async ({ sql, visits }: SchemaChange): Promise<void> => {
    if (visits) {
      const beyond = `select 1 from ${SQLITE_SYNTAX.quote(visits)} limit 1 offset ${FEW_ROWS}`;
      if ((await this.rows(plain(beyond))).length > 0) throw new TooCostly();
    }
    await this.run(plain(sql));
  };

  close(): Promise<void> {
    this.database.close();
    return Promise.resolve();
  }

  #mustPause(): boolean {
    if (this.#pause) return true;
    const now = performance.now();
    if (this.#since === undefined) {
      this.#since = now;
      setImmediate(() => (this.#since = undefined));
    } else if (now - this.#since > SLICE_MS) {
      this.#pause = yieldToOthers().then(() => (this.#pause = undefined));
    }
    return this.#pause !== undefined;
  }
}
