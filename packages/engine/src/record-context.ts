import type { Access, Posture } from '@objectsmith/core';
import type { FlowChain, Store, Transaction } from '@objectsmith/driver-sql';
import type { Policies } from './access/policies.js';
import type { Reactions } from './hooks/reactions.js';
import type { Schema } from './model/schema.js';

/** One caller at work on records, under one snapshot. */
export interface ReadContext {
  schema: Schema;
  access: Access;
  policies: Policies;
  store: Store;
  now: Date;
}

export interface WriteContext extends ReadContext {
  store: Transaction;
  posture: Posture;
  reactions: Reactions;
  /** How many hooks' own writes led to this one. */
  hookDepth: number;
  seeding?: Seeding;
  /** An object whose records may be written in any state of a state machine. */
  historical?: string;
  /** The flow runs that led to this write. */
  chain?: FlowChain;
}

/** A load of records that stand as they are: each may be in any state of a state machine. */
export interface Seeding {
  /** The ids that the load is about to create. Lookups may point at them already. */
  promisedIds: ReadonlySet<string>;
}
