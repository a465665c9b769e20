import type { FlowRuns, Resumed } from '@objectsmith/automation';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import type { Notifier } from '@objectsmith/notifications';
import type { WatchedTables } from './lock/watched-tables.js';

/** What the parts of this package work with. */
export interface Desk extends CoreParts {
  notifier: Notifier;
  runs: FlowRuns;
  watched: WatchedTables;
}

/** The same in a write that is under way. */
export interface Scene extends Desk {
  transaction: Transaction;
  snapshot: Snapshot;
  /** Gathers the runs to take on after the commit, for a caller who waits. Without it they go on in the background. */
  resumed?: Resumed[];
}
