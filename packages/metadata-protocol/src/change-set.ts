import type { ObjectsmithError } from '@objectsmith/core';
import type { StorageEntry } from '@objectsmith/driver-sql';
import type { DraftChange, ItemChange, PackageChange } from '@objectsmith/registry';
import type { Findings, ItemKey, ManifestContents } from '@objectsmith/spec';
import type { Origin } from './origin.js';

/** The paths of an item that changed under a caller's feet. The empty path is the whole item. */
export interface Conflict extends ItemKey {
  paths: string[];
}

/** What a verb wants to be so. It is all that the write path knows of the verb. */
export interface ChangeSet {
  origin: Origin;
  /** The package in whose log the commit stands. */
  packageId: string | null;
  message: string;
  /** For a change to several packages: the message of the commit in each one's log. */
  messages?: ReadonlyMap<string | null, string>;
  /** These may include rows that stay as they are. They are admitted like the rest, and then dropped. */
  items?: ItemChange[];
  drafts?: DraftChange[];
  packages?: PackageChange[];
  /** False leaves out the records that its packages bring along. */
  withSampleData?: boolean;
  purge?: StorageEntry[];
  /** Nothing keeps copies of what it purges, so nobody has to search for those under the lock. */
  purgesNoValues?: boolean;
  conflicts?: Conflict[];
  /** What reading a manifest found. */
  findings?: Findings & Partial<Pick<ManifestContents, 'unread'>>;
  /** The verb's own refusal. It waits for the wall's, so that a tenant gets the same answer at every door. */
  refusal?: ObjectsmithError;
}
