import { setTimeout as sleep } from 'node:timers/promises';
import type { Read, Work } from '../connection.js';
import type { Dialect, TransactionOptions } from '../dialect.js';
import { timedOut } from '../failures.js';
import type { Link } from './link.js';
import type { ServerPools } from './server-pools.js';

/** How long the first tries at the write lock keep new writers waiting. */
export const PATIENCE_MS = 40;

/** A transaction that has been open for this long counts as a long one. */
const LONG_MS = 1000;

/** The lock that transactions on a server share, and that an exclusive one holds alone. */
export interface WriteLock {
  shared<Result>(link: Link, work: Work<Result>, opening?: Read): Promise<Result>;
  /** Gives up, with nothing, if the others have not ended within its patience. New ones wait meanwhile. */
  alone<Result>(
    link: Link,
    work: Work<Result>,
    patienceMs: number,
  ): Promise<{ result: Result } | undefined>;
  /** Says, until the open transaction ends, that it may last long. */
  markLong(link: Link): Promise<unknown>;
  /** Whether any such transaction is open, on any node. */
  hasLong(link: Link): Promise<boolean>;
}

/**
 * Transactions on a server. An exclusive one does not queue for the lock, since everyone would queue
 * behind it. It stands aside while a long transaction is open, and otherwise tries for moments at a time.
 * Those grow to a tenth of its wait, so that a steady stream of slow writes cannot keep it out.
 */
export function serverTransactions(
  pools: ServerPools,
  lock: WriteLock,
  timeoutMs: number,
): Pick<Dialect, 'transaction' | 'inspect'> {
  return {
    async transaction(work, options) {
      const { exclusive, party } = options;
      if (!exclusive) {
        return pools.using('write', party, (link) => sideBySide(lock, link, work, options));
      }
      const deadline = performance.now() + timeoutMs;
      let since = performance.now();
      while (performance.now() < deadline) {
        const done = await pools.using('write', party, async (link) => {
          if (await lock.hasLong(link)) return void (since = performance.now());
          return lock.alone(link, work, Math.max(PATIENCE_MS, (performance.now() - since) / 10));
        });
        if (done) return done.result;
        await sleep(PATIENCE_MS);
      }
      throw timedOut();
    },
    // DDL would wait for a view of records to end, with the write lock in hand.
    inspect: (work, { view, party, unhurried }) =>
      pools.using(view, party, (link) => {
        const inView = (): ReturnType<typeof work> =>
          link.inView(() => (view === 'bulk' ? marked(lock, link, work) : work)(link));
        return unhurried ? link.unhurried(inView) : inView();
      }),
  };
}

/** Runs a transaction that shares the write lock. */
export function sideBySide<Result>(
  lock: WriteLock,
  link: Link,
  work: Work<Result>,
  { long, opening }: TransactionOptions,
): Promise<Result> {
  return lock.shared(link, (long ? marked : markedLate)(lock, link, work), opening);
}

function marked<Result>(lock: WriteLock, link: Link, work: Work<Result>): Work<Result> {
  return (connection) => lock.markLong(link).then(() => work(connection));
}

function markedLate<Result>(lock: WriteLock, link: Link, work: Work<Result>): Work<Result> {
  return (connection) => {
    let due = performance.now() + LONG_MS;
    function inTime<Answer>(statement: () => Promise<Answer>): Promise<Answer> {
      if (performance.now() < due) return statement();
      due = Infinity;
      return lock.markLong(link).then(statement);
    }
    // Only before a read: after a statement that failed, PostgreSQL takes nothing but a rollback.
    return work({
      rows: (statement) => inTime(() => connection.rows(statement)),
      run: (statement) => connection.run(statement),
      define: connection.define,
    });
  };
}
