import type { Access, Caller } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import type { Authenticator } from './authenticator.js';

/** Rows that an organization's long writes may hold. They are locked before the turn that everyone needs. */
interface Wait {
  caller: Caller;
  lock(transaction: Transaction): Promise<unknown>;
}

/** The identity tables, with the rule that a change to them drops cached tokens. */
export class Directory {
  constructor(
    readonly environment: Environment,
    readonly authenticator: Authenticator,
  ) {}

  get reader(): Store {
    return this.environment.database.reader;
  }

  accessOf(caller: Caller): Access {
    return this.environment.accessOf(caller);
  }

  /** Runs a write that only adds what no cached token can depend on. One runs at a time, so its checks hold. */
  add<Result>(work: (transaction: Transaction) => Promise<Result>, wait?: Wait): Promise<Result> {
    const { environment } = this;
    return environment.database.transaction(
      async (transaction) => {
        await wait?.lock(transaction);
        await transaction.takeTurn('identity');
        return work(transaction);
      },
      { party: wait && environment.partyOf(wait.caller) },
    );
  }

  /** Runs a write that changes what existing tokens stand for. */
  change<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    wait?: Wait,
  ): Promise<Result> {
    return this.add((transaction) => {
      this.authenticator.invalidate(transaction);
      return work(transaction);
    }, wait);
  }
}
