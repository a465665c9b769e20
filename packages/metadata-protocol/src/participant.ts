import type { JudgedItem } from '@objectsmith/core';
import type { ItemRow } from '@objectsmith/registry';
import type { Issue, ItemKey, Json, Plan, RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext, CommitContext } from './change-context.js';
import type { ChangeSet } from './change-set.js';
import type { ItemOutcome } from './plan/item-outcomes.js';
import type { Proposal } from './write-path/propose.js';

/** A feature's say in every change of metadata. */
export interface CommitParticipant {
  /** Gives its part in a change, if it has one, before anything else looks at the change. */
  prepare(
    context: ChangeContext,
    changeSet: ChangeSet,
  ): Part | undefined | Promise<Part | undefined>;
  /** Present where `prepare` takes something out of items: a row as it is stored. */
  asStored?(row: ItemRow): ItemRow;
}

/** What a feature does in one change. */
export interface Part {
  /** The change set to go on with. */
  changeSet?: ChangeSet;
  /** For the wall to judge, beside the change's own items. */
  judged?: JudgedItem[];
  /** Finds out what it has to do in a change that holds. With `context.once`, that is done before the lock. */
  survey?(context: ChangeContext, proposal: Proposal): Promise<void>;
  /** Adds to the plan. */
  plan?(plan: Plan, proposal: Proposal, context: ChangeContext): Plan | Promise<Plan>;
  /** Whether its faults, or what it does, show only when it is tried. A dry run then commits the change, and rolls it back. */
  needsRehearsal?(proposal: Proposal): boolean;
  /** Does its work in the change's transaction, once storage and items are in place. One that throws fails the change. */
  commit(
    context: CommitContext,
    proposal: Proposal,
    outcomes: readonly ItemOutcome[],
  ): Promise<Contribution>;
}

/** What a part has done. */
export interface Contribution {
  /** By a name of its own, what the commit keeps for an undo. `keptBy` gives it back. */
  kept?: Record<string, Json>;
  /** Published items that it changed without changing their rows. They get a commit. */
  items?: ItemKey[];
  /** It changed something else that nodes keep with a snapshot, so there has to be a new one. */
  needsRevision?: boolean;
  /** Further versions for the history of items, under the change's commit. */
  history?: { outcome: ItemOutcome; message: string }[];
  /** For an uninstall's answer. */
  cleanups?: RouteAnswer<'deletePackage'>['persisted']['cleanups'];
  /** How many records it created or updated. */
  records?: number;
  /** Adds to the plan what only doing the work could tell. */
  plan?(plan: Plan): Plan;
  /** The stored values that it replaced, which takes `force` as hiding them does. */
  losses?: Issue[];
}
