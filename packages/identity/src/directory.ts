import type { Access, Caller } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import type { Authenticator } from './authenticator.js';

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
  add<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.environment.database.transaction(async (transaction) => {
      await transaction.takeTurn('identity');
      return work(transaction);
    });
  }

  /** Runs a write that changes what existing tokens stand for. */
  change<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.add(async (transaction) => {
      await this.authenticator.invalidate(transaction);
      return work(transaction);
    });
  }
}
