import { setTimeout as sleep } from 'node:timers/promises';
import { plain, type Work } from '../connection.js';
import { timedOut } from '../failures.js';
import { derivedName } from '../schema/specs.js';
import type { Link } from '../server/link.js';
import type { WriteLock } from '../server/server-transactions.js';
import { Journal } from './journal.js';

/**
 * Lets transactions run side by side, or one alone. Each holds the journal's first row shared, and one that
 * runs alone waits for those. DDL would free a row lock, so it keeps new ones out with named locks:
 * they look at `closed`, and queue at `turn`. Were these one lock, the queue would keep itself closed.
 * Long transactions share its second row.
 */
export class MysqlWriteLock implements WriteLock {
  readonly #closed: string;
  readonly #turn: string;
  #hasJournal = false;

  constructor(
    database: string,
    private readonly collation: string,
    private readonly timeoutMs: number,
  ) {
    // The whole server shares these names.
    this.#closed = derivedName('closed', database);
    this.#turn = derivedName('turn', database);
  }

  shared<Result>(link: Link, work: Work<Result>): Promise<Result> {
    return link.conclude(async () => {
      while (!(await this.#enter(link))) {
        const hasEntered = await this.#holding(link, this.#turn, async () => {
          if (await this.#enter(link)) return true;
          await link.unhurried(() => new Journal(link).settle());
          return false;
        });
        if (hasEntered) break;
      }
      return work(link);
    });
  }

  alone<Result>(
    link: Link,
    work: Work<Result>,
    patienceMs: number,
  ): Promise<{ result: Result } | undefined> {
    return this.#holding(link, this.#turn, () =>
      this.#holding(link, this.#closed, async () => {
        // The server waits for a row only in whole seconds.
        const deadline = performance.now() + patienceMs;
        while (await this.#isShared(link, 1)) {
          if (performance.now() > deadline) return undefined;
          await sleep(2);
        }
        return { result: await link.unhurried(() => journaled(link, work)) };
      }),
    );
  }

  markLong(link: Link): Promise<unknown> {
    return link.rows(plain('select id from sys_journal where id = 2 lock in share mode'));
  }

  hasLong(link: Link): Promise<boolean> {
    return this.#isShared(link, 2);
  }

  async #isShared(link: Link, id: number): Promise<boolean> {
    if (!this.#hasJournal) await Journal.create(link, this.collation);
    this.#hasJournal = true;
    const sql = `select id from sys_journal where id = ${id} for update skip locked`;
    return (await link.conclude(() => link.rows(plain(sql)))).length === 0;
  }

  async #enter(link: Link): Promise<boolean> {
    const sql = `select owed = '' and is_free_lock('${this.#closed}') from sys_journal where id = 1 lock in share mode`;
    if ((await link.rows(plain(sql)))[0]?.[0] === 1) return true;
    await link.run(plain('rollback'));
    return false;
  }

  async #holding<Result>(link: Link, name: string, work: () => Promise<Result>): Promise<Result> {
    const seconds = Math.ceil(this.timeoutMs / 1000);
    // A statement that times out may have got the lock at its last moment, so that is released too.
    try {
      const [[taken] = []] = await link.rows(plain(`select get_lock('${name}', ${seconds})`));
      if (taken !== 1) throw timedOut();
      return await work();
    } finally {
      await link.tidy(`do release_lock('${name}')`);
    }
  }
}

async function journaled<Result>(link: Link, work: Work<Result>): Promise<Result> {
  const journal = new Journal(link);
  await journal.settle();
  try {
    return await link.conclude(async () => {
      const result = await work(journal.connection);
      await journal.seal();
      return result;
    });
  } finally {
    // The outcome stands either way. If this fails, the next writer tries again and reports why.
    if (journal.isUsed) await Promise.allSettled([journal.settle()]);
  }
}
