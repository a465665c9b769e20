import type { Access, Posture } from '@objectsmith/core';
import type { Session, Transaction } from '@objectsmith/driver-sql';
import type { Policies } from './access/policies.js';
import type { Schema } from './model/schema.js';

/** One caller at work on records, under one snapshot. */
export interface ReadContext {
  schema: Schema;
  access: Access;
  policies: Policies;
  session: Session;
  now: Date;
}

export interface WriteContext extends ReadContext {
  session: Transaction;
  posture: Posture;
  seeding?: Seeding;
}

/** A load of records that stand as they are: each may be in any state of a state machine. */
export interface Seeding {
  /** The ids that the load is about to create. Lookups may point at them already. */
  promisedIds: ReadonlySet<string>;
}
