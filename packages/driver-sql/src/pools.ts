import { Pool, Turns, type Load, type Party, type Pooled } from '@objectsmith/turns';
import type { View } from './dialect.js';
import { timedOut } from './failures.js';

/** How many unchanging views of each kind are open at once. */
export const VIEWS = 4;

/** What a connection is used for. */
export type Role = 'read' | 'write' | View;

/** A pool for each role, so that reads go on while writers wait for a lock. Organizations take turns at each. */
export class Pools<Member extends Pooled> {
  readonly #pools: Record<Role, Pool<Member>>;

  constructor(
    connect: (role: Role) => Promise<Member>,
    sizes: { read: number; write: number },
    waitMs: number,
  ) {
    const pool = (role: Role, size: number): Pool<Member> =>
      new Pool(() => connect(role), new Turns(size, { milliseconds: waitMs, failure: timedOut }));
    this.#pools = {
      read: pool('read', sizes.read),
      write: pool('write', sizes.write),
      inspect: pool('inspect', VIEWS),
      bulk: pool('bulk', VIEWS),
    };
  }

  get loads(): Record<Role, Load> {
    const { read, write, inspect, bulk } = this.#pools;
    return { read: read.load, write: write.load, inspect: inspect.load, bulk: bulk.load };
  }

  using<Result>(
    role: Role,
    party: Party,
    work: (member: Member) => Promise<Result>,
  ): Promise<Result> {
    return this.#pools[role].use(party, work);
  }

  /** Waits for the connections in use, then closes them all. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.close()));
  }
}
