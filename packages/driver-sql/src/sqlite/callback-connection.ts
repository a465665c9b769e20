import { promisify } from 'node:util';
import { BoundedRows } from '../bounded-rows.js';
import type { Fragment, Read, SqlValue } from '../connection.js';
import type { SqliteConnection } from './sqlite-connection.js';
import { fail } from './sqlite-errors.js';

type Row = Record<string, SqlValue>;
type Done<Result> = (error: Error | null, result: Result) => void;

interface CallbackStatement {
  /** Gives the next row. */
  get(done: Done<Row | undefined>): void;
  finalize(done: Done<void>): void;
}

/** The part of the `sqlite3` package's database that is used here. */
export interface CallbackDatabase {
  all(sql: string, params: Fragment['params'], done: Done<Row[]>): void;
  prepare(sql: string, params: Fragment['params'], done: Done<void>): CallbackStatement;
  run(
    sql: string,
    params: Fragment['params'],
    done: (this: { changes: number }, error: Error | null) => void,
  ): void;
  interrupt(): void;
  close(done: Done<void>): void;
}

/** A connection of the `sqlite3` driver. It gives rows as objects, so every selected column needs a name of its own. */
export function callbackConnection(
  database: CallbackDatabase,
  timeoutMs: number,
): SqliteConnection {
  let last: Promise<unknown> = Promise.resolve();
  /** A statement that ran beside an open one would see the data as that one does, without the latest commits. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work).catch(fail);
    last = Promise.allSettled([result]).then(() => undefined);
    return result;
  }
  const all = promisify(database.all.bind(database));

  async function some({ sql, params }: Fragment, found: BoundedRows): Promise<SqlValue[][]> {
    const statement = await new Promise<CallbackStatement>((resolve, reject) => {
      const made = database.prepare(sql, params, (error) =>
        error ? reject(error) : resolve(made),
      );
    });
    const next = promisify(statement.get.bind(statement));
    try {
      for (let row; !found.isFull && (row = await next());) found.add(Object.values(row));
      return found.rows;
    } finally {
      await promisify(statement.finalize.bind(statement))();
    }
  }

  const run = ({ sql, params }: Fragment): Promise<number> =>
    new Promise((resolve, reject) => {
      database.run(sql, params, function (error) {
        if (error) reject(error);
        else resolve(this.changes);
      });
    });

  async function rows({ maxBytes, unhurried, ...statement }: Read): Promise<SqlValue[][]> {
    const timer = unhurried ? undefined : setTimeout(() => database.interrupt(), timeoutMs);
    try {
      return maxBytes === undefined
        ? (await all(statement.sql, statement.params)).map((row) => Object.values(row))
        : await some(statement, new BoundedRows(maxBytes));
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    rows: (statement) => inTurn(() => rows(statement)),
    run: (statement) => inTurn(() => run(statement)),
    isUsable: true,
    close: () => inTurn(() => new Promise((resolve) => database.close(() => resolve()))),
  };
}
