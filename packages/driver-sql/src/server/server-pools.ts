import type { Party } from '@objectsmith/turns';
import type { Connection } from '../connection.js';
import { retryDeadlocks } from '../failures.js';
import { Pools, type Role } from '../pools.js';
import { GRACE_MS, type Link } from './link.js';

export interface PoolSettings {
  /** How many connections read at once, and how many more write. */
  poolSize: number;
  /** For each statement, and each wait for a lock or a connection. */
  timeoutMs: number;
}

/** The connections to a database server. */
export class ServerPools extends Pools<Link> {
  constructor(connect: (role: Role) => Promise<Link>, { poolSize, timeoutMs }: PoolSettings) {
    super(connect, { read: poolSize, write: poolSize }, timeoutMs + GRACE_MS);
  }

  readonly readerFor = (party: Party): Connection => ({
    rows: (statement) =>
      retryDeadlocks(() =>
        this.using('read', party, (link) => link.rows(statement, { mayHangUp: true })),
      ),
    run: (statement) => this.using('read', party, (link) => link.run(statement)),
  });
}
