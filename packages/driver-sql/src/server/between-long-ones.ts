import { setTimeout as sleep } from 'node:timers/promises';
import { timedOut } from '../failures.js';
import type { Link } from './link.js';
import type { ServerPools } from './server-pools.js';
import type { WriteLock } from './server-transactions.js';

const PAUSE_MS = 100;

/** Runs DDL that needs its table alone for a moment. It says whether it got that. */
export type Alter = (attempt: (link: Link) => Promise<boolean>) => Promise<void>;

/** Everyone would queue behind DDL that waits for its table, so it stands aside while a long transaction is open. */
export function betweenLongOnes(pools: ServerPools, lock: WriteLock, timeoutMs: number): Alter {
  return async (attempt) => {
    const deadline = performance.now() + timeoutMs;
    const once = async (link: Link): Promise<boolean> =>
      !(await lock.hasLong(link)) && link.unhurried(() => attempt(link));
    while (!(await pools.using('write', null, once))) {
      if (performance.now() > deadline) throw timedOut();
      await sleep(PAUSE_MS);
    }
  };
}
