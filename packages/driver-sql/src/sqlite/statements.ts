import type BetterSqlite from 'better-sqlite3';
import { BoundedRows } from '../bounded-rows.js';
import type { Fragment, Read, SqlValue } from '../connection.js';
import { DecimalSum } from './decimal-sum.js';
import { findsFunction } from './finds-function.js';

const CACHED_STATEMENTS = 500;

/** Runs SQL on a `better-sqlite3` database. Preparing costs several times what running does, so statements are kept. */
export class Statements {
  readonly #kept = new Map<string, BetterSqlite.Statement>();

  /**
   * Nothing can interrupt this driver from outside. So queries call `effort` now and then, with the
   * steps that they are about to take, and it throws to stop them: see `METERED_SYNTAX`.
   */
  constructor(
    private readonly database: BetterSqlite.Database,
    effort: (steps: number) => void,
  ) {
    database.function('effort', { directOnly: true }, (steps) => {
      effort(Number(steps));
      return 1;
    });
    // SQLite calls a function that is said to be deterministic only once in a run.
    database.function('run_offset', { directOnly: true, deterministic: true }, () =>
      BigInt(Math.floor(Math.random() * 2 ** 30)),
    );
    database.function('finds', { directOnly: true }, findsFunction(effort));
    database.aggregate('decimal_sum', {
      directOnly: true,
      start: () => new DecimalSum(),
      step(sum, value: unknown) {
        if (typeof value === 'number') sum.add(value);
      },
      result: (sum) => sum.total,
    });
  }

  rows(statement: Read): SqlValue[][] {
    const { sql, params, maxBytes } = statement;
    if (maxBytes === undefined) return this.#prepared(sql).all(params) as SqlValue[][];
    const found = new BoundedRows(maxBytes);
    for (const row of this.each(statement)) if (found.add(row).isFull) break;
    return found.rows;
  }

  each({ sql, params }: Fragment): Iterable<SqlValue[]> {
    return this.#prepared(sql).iterate(params) as Iterable<SqlValue[]>;
  }

  run({ sql, params }: Fragment): number {
    return this.#prepared(sql).run(params).changes;
  }

  #prepared(sql: string): BetterSqlite.Statement {
    let statement = this.#kept.get(sql);
    if (statement) return statement;
    if (this.#kept.size >= CACHED_STATEMENTS) this.#kept.clear();
    statement = this.database.prepare(sql);
    this.#kept.set(sql, statement.reader ? statement.raw() : statement);
    return statement;
  }
}
