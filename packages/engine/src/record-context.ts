import type { Access, Caller, OptionWording, Posture } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Policies } from './access/policies.js';
import type { Allowance } from './bodies/allowance.js';
import type { BodyRecords } from './bodies/body-records.js';
import type { Cause } from './changes/cause.js';
import type { ChangeObserver } from './changes/change-observer.js';
import type { Hooks } from './hooks/hooks.js';
import type { Schema } from './model/schema.js';
import type { Sealer } from './secrets/sealer.js';
import type { FileKeeper } from './write/file-keeper.js';

/** One caller at work on records, under one snapshot. */
export interface ReadContext {
  schema: Schema;
  access: Access;
  policies: Policies;
  store: Store;
  now: Date;
  sealer: Sealer;
  /** What the caller is shown for an option, and so may search for. */
  wordOption: OptionWording | undefined;
  /** For a reader that follows no cursor: a page that would end early is refused. */
  wholePages?: boolean;
}

/** The terms of writes that take records back to how they were. Before-hooks may refuse those, and not alter them. */
export interface Comeback {
  /** The deleted records that are about to come back. Lookups may point at them already. */
  ids: ReadonlySet<string>;
  /** It takes back what hooks wrote too, so what they write now is dropped. */
  coversHooks: boolean;
  /** Rules on roll-ups would misjudge a family that is half back. They gather here, for whoever writes to run last. */
  checks: Map<string, () => Promise<void>>;
}

/** Why records are written, and what that lets pass. */
export interface WriteTerms extends Pick<ReadContext, 'wholePages'> {
  cause: Cause;
  /** A load of records that stand as they are: each may be in any state of a state machine. */
  load?: {
    /** The ids that it is about to create. Lookups may point at them already. */
    promisedIds: ReadonlySet<string>;
  };
  /** It puts back what was stored: hooks may refuse that but not alter it, and a record keeps its times. */
  restores?: boolean;
  comeback?: Comeback;
  /** A new record takes the `created_at` of its data, if that has one. */
  keepsCreation?: boolean;
  /** An object whose records may be written in any state of a state machine, and bring numbers that have been reserved. */
  historical?: string;
  /** The system writes what a tenant may have a hand in, so under a wall it chooses no ids. */
  actsForTenant?: boolean;
  /** The system writes what a stranger has sent, so conditions on the user hold, with nobody as that. */
  actsForStranger?: boolean;
  /** The record whose write has set this writer off, as it does a hook. It may pass on that record's files, also those that have just left it. */
  answers?: { tableId: string; recordId: string } | undefined;
  /** That of the body whose call this is, or follows from. */
  allowance?: Allowance;
  /** Those who hear of its writes. By default, the features' observers. */
  observers?: readonly ChangeObserver[];
}

export interface WriteContext extends ReadContext, WriteTerms {
  caller: Caller;
  store: Transaction;
  posture: Posture;
  hooks: Hooks;
  files: FileKeeper | undefined;
  observers: readonly ChangeObserver[];
  /** The records that a hook reaches during a write. */
  recordsForHook(context: WriteContext, caller: Caller, terms?: Partial<WriteTerms>): BodyRecords;
}
