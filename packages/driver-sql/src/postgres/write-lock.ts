import { LASTING, plain, type Write } from '../connection.js';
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

const BEGIN = 'begin isolation level read committed';
const SHARE = `select pg_advisory_xact_lock_shared(${WRITE})`;

/** Each is a statement of its own, so what follows them sees all that was committed before the lock came. */
const AHEAD = [BEGIN, SHARE].map((sql): Write => ({
  sql,
  params: [],
  version: LASTING,
  mayWait: true,
}));

async function begin(link: Link, steps: () => Promise<unknown>): Promise<void> {
  try {
    await steps();
  } catch (error) {
    await link.tidy('rollback');
    throw error;
  }
}

export const POSTGRES_WRITE_LOCK: WriteLock = {
  async shared(link, work, opening) {
    await begin(link, async () => {
      if (!opening) return link.run(plain(`${BEGIN}; ${SHARE}`));
      for (const statement of AHEAD) await link.run(statement);
      return link.readAhead(opening);
    });
    return link.conclude(() => work(link));
  },
  async alone(link, work, patienceMs) {
    try {
      const take = `set local lock_timeout = ${Math.ceil(patienceMs)}; select pg_advisory_xact_lock(${WRITE}); set local lock_timeout = default`;
      await begin(link, () => link.run(plain(`${BEGIN}; ${take}`)));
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
