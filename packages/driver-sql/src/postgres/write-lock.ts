import { plain } from '../connection.js';
import type { Link } from '../server/link.js';
import type { WriteLock } from '../server/server-transactions.js';

// Advisory locks are granted in turn, whereas a row that writers keep sharing is never free.
const WRITE = "hashtextextended('objectsmith.' || current_schema(), 0)";
const LONG = "hashtextextended('objectsmith.' || current_schema(), 1)";

const LOCK_NOT_AVAILABLE = '55P03';

/** Whether a statement has failed at its `lock_timeout`. */
export function isLockRefused(error: unknown): boolean {
  return (error as { cause?: { code?: string } }).cause?.code === LOCK_NOT_AVAILABLE;
}

async function begin(link: Link, sql: string): Promise<void> {
  try {
    await link.run(plain(`begin isolation level read committed; ${sql}`));
  } catch (error) {
    await link.tidy('rollback');
    throw error;
  }
}

export const POSTGRES_WRITE_LOCK: WriteLock = {
  async shared(link, work) {
    await begin(link, `select pg_advisory_xact_lock_shared(${WRITE})`);
    return link.conclude(() => work(link));
  },
  async alone(link, work, patienceMs) {
    try {
      await begin(
        link,
        `set local lock_timeout = ${Math.ceil(patienceMs)}; select pg_advisory_xact_lock(${WRITE}); set local lock_timeout = default`,
      );
    } catch (error) {
      if (isLockRefused(error)) return undefined;
      throw error;
    }
    return { result: await link.unhurried(() => link.conclude(() => work(link))) };
  },
  markLong: (link) => link.run(plain(`select pg_advisory_xact_lock_shared(${LONG})`)),
  hasLong: async (link) =>
    (await link.rows(plain(`select 1 where pg_try_advisory_xact_lock(${LONG})`))).length === 0,
};
