import { groupBy } from '@objectsmith/core';
import type { Appendix, Connection, Fragment } from '../connection.js';
import { insertsOf } from '../inserts.js';
import { SQLITE_SYNTAX } from './sqlite-syntax.js';

/** Rows that wait to be inserted together. */
export class Backlog {
  static readonly NONE = new Backlog([], ['savepoint']);

  private constructor(
    private readonly appended: readonly Appendix[],
    /** A statement with one of these could miss the rows, or take them back. */
    private readonly words: readonly string[],
  ) {}

  with(appendix: Appendix): Backlog {
    const { words } = this;
    const { table } = appendix.into;
    return new Backlog(
      [...this.appended, appendix],
      words.includes(table) ? words : [...words, table],
    );
  }

  mattersTo({ sql }: Fragment): boolean {
    return this.words.some((word) => sql.includes(word));
  }

  /** Each table's rows keep their order. */
  async store(connection: Connection): Promise<void> {
    for (const [{ table, columns }, parts] of groupBy(this.appended, ({ into }) => into)) {
      const rows = parts.flatMap((each) => each.rows);
      for (const insert of insertsOf(SQLITE_SYNTAX, table, columns, rows)) {
        await connection.run(insert);
      }
    }
  }
}

interface HoldingBack extends Connection {
  /** Waits for the inserts that have begun, and rejects if any has ever failed. */
  settled: () => Promise<void> | undefined;
  backlog(): Backlog;
}

/**
 * A connection for one member of a group, which adds its appended rows to those of the earlier ones. All are stored
 * before a statement to which they matter, or one that follows the member's own rows, so that few ever wait.
 * Once that has failed, so does all that follows: its failure may have taken the place of a `rollback to`.
 */
export function holdingBack(connection: Connection, earlier: Backlog): HoldingBack {
  let backlog = earlier;
  let storing: Promise<void> | undefined;

  function inOrder<Result>(statement: Fragment, send: () => Promise<Result>): Promise<Result> {
    if (storing) return storing.then(() => inOrder(statement, send));
    const due = backlog;
    if (due === Backlog.NONE || (due === earlier && !due.mattersTo(statement))) return send();
    backlog = Backlog.NONE;
    storing = due.store(connection).then(() => (storing = undefined));
    return storing.then(send);
  }

  return {
    rows: (statement) => inOrder(statement, () => connection.rows(statement)),
    run: (statement) => inOrder(statement, () => connection.run(statement)),
    append: (appendix) => void (backlog = backlog.with(appendix)),
    define: connection.define,
    settled: () => storing,
    backlog: () => backlog,
  };
}
