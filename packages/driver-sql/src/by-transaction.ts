import type { Transaction } from './transaction.js';

/**
 * A value for each transaction, which goes with it. A `WeakMap` would do the same, but V8 carries what that holds
 * into its old generation, and for every write that takes time and memory.
 */
export class ByTransaction<Value> {
  get(transaction: Transaction): Value | undefined {
    return transaction.attachments.get(this) as Value | undefined;
  }

  set(transaction: Transaction, value: Value): void {
    transaction.attachments.set(this, value);
  }
}
