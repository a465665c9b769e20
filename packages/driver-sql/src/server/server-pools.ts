import { ObjectsmithError } from '@objectsmith/core';
import { Pool } from 'tarn';
import type { Connection } from '../connection.js';
import type { View } from '../dialect.js';
import { retryDeadlocks, timedOut } from '../failures.js';
import { GRACE_MS, type Link } from './link.js';

const INSPECTIONS = 4;
const IDLE_MS = 30_000;

export interface PoolSettings {
  /** How many connections read at once, and how many more write. */
  poolSize: number;
  /** For each statement, and each wait for a lock or a connection. */
  timeoutMs: number;
}

/** What a connection is used for. */
export type Role = 'read' | 'write' | View;

/** A pool for each role, so that reads go on while writers wait for a lock. Connections open on demand. */
export class ServerPools {
  readonly #pools: Record<Role, Pool<Link>>;

  constructor(connect: (role: Role) => Promise<Link>, { poolSize, timeoutMs }: PoolSettings) {
    const pool = (role: Role, max: number): Pool<Link> =>
      new Pool({
        create: () => connect(role),
        validate: (link) => link.isUsable,
        destroy: (link) => link.close(),
        min: 0,
        max,
        acquireTimeoutMillis: timeoutMs + GRACE_MS,
        idleTimeoutMillis: IDLE_MS,
        propagateCreateError: true,
      });
    this.#pools = {
      read: pool('read', poolSize),
      write: pool('write', poolSize),
      inspect: pool('inspect', INSPECTIONS),
      bulk: pool('bulk', INSPECTIONS),
    };
  }

  readonly reader: Connection = {
    rows: (statement) =>
      retryDeadlocks(() => this.using('read', (link) => link.rows(statement, { mayHangUp: true }))),
    run: (statement) => this.using('read', (link) => link.run(statement)),
  };

  async using<Result>(role: Role, work: (link: Link) => Promise<Result>): Promise<Result> {
    const pool = this.#pools[role];
    const link = await pool.acquire().promise.catch((error: unknown) => {
      throw error instanceof ObjectsmithError ? error : timedOut(error);
    });
    try {
      return await work(link);
    } finally {
      pool.release(link);
    }
  }

  /** Waits for the connections in use, then closes them all. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.destroy()));
  }
}
