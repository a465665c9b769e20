import type { Access, ObjectsmithError } from '@objectsmith/core';
import type {
  CommitChanges,
  CommitRow,
  StorageEntry,
  Store,
  Transaction,
} from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { DraftChange, ItemChange, LegacyRow, PackageChange } from '@objectsmith/registry';
import type { Findings, ItemKey } from '@objectsmith/spec';
import type { Services } from './services.js';

/** The paths of an item that changed under a caller's feet. The empty path is the whole item. */
export interface Conflict extends ItemKey {
  paths: string[];
}

/** What a verb wants to be so. It is all that the write path knows of the verb. */
export interface ChangeSet {
  /** The package in whose log the commit stands. */
  packageId: string | null;
  message: string;
  /** For a change to several packages: the message of the commit in each one's log. */
  messages?: ReadonlyMap<string | null, string>;
  /** These may include rows that stay as they are. They are admitted like the rest, and then dropped. */
  items?: ItemChange[];
  drafts?: DraftChange[];
  packages?: PackageChange[];
  /** The verb acts on its package as a whole, so the wall looks at the package's whole catalog. */
  wholePackage?: boolean;
  /** The package that it copies, whose catalog counts too. */
  copyOf?: string;
  /** It brings or removes whole versions of shipped packages, which the rules on editing do not bind. */
  ships?: 'code' | 'installed';
  /** It carries stored items over, and is nobody's edit, so the rules on editing do not bind it either. */
  mechanical?: boolean;
  /** It may bind existing items to another package. */
  rebinds?: boolean;
  /** Hiding stored values takes `force`. */
  guardsValues?: boolean;
  skipSeeds?: boolean;
  uninstall?: { keepData: boolean };
  /** The commits that it undoes, newest first. */
  undoes?: CommitChanges[];
  /** For a package that returns to a version it had: the commits since, newest first. Only their storage is followed. */
  retraces?: CommitChanges[];
  /** Its items are a whole manifest, which names things as they are after its renames. */
  verbatim?: boolean;
  purge?: StorageEntry[];
  /** Legacy rows and history to bring in. */
  imports?: { rows: LegacyRow[]; commits: CommitRow[] };
  /** Legacy rows to delete. Those of an uninstalled package go without being listed. */
  endsLegacy?: LegacyRow[];
  conflicts?: Conflict[];
  /** What reading a manifest found. */
  findings?: Findings;
  /** The verb's own refusal. It waits for the wall's, so that a tenant gets the same answer at every door. */
  refusal?: ObjectsmithError;
}

/** One pass of a change through the write path. */
export interface ChangeContext {
  services: Services;
  store: Store;
  snapshot: Snapshot;
  access: Access;
  actor: string | null;
  now: string;
  /** For a tenant under a wall, the one organization whose counts and ids it may see. */
  confinedTo: string | undefined;
}

/** The context of a change that is for real. No other write runs until its transaction ends. */
export interface CommitContext extends ChangeContext {
  store: Transaction;
}
