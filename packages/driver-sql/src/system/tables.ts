import type {
  DraftChange,
  ItemChange,
  Layer,
  PackageChange,
  PackageRecord,
} from '@objectsmith/registry';
import type { ItemAction, ItemKey, Json, JsonObject, PackageSource } from '@objectsmith/spec';
import type { StorageChange, StorageEntry } from '../storage-map.js';
import { COLUMNS, defineTable, type RowOf } from './define-table.js';

const { label, text, integer, flag, json, optional } = COLUMNS;

/** For a table that says who did something: the API key that they came with. */
export const KEY_COLUMN = { keyId: optional(label()) };

/** The one row that every write reads, and every node polls. */
export const ENVIRONMENT = defineTable({
  name: 'sys_environment',
  since: 1,
  columns: {
    id: integer(),
    revision: integer(),
    /** Counts changes to anything that a cached token depends on. */
    identityRevision: integer(),
  },
});

export const PACKAGES = defineTable({
  name: 'sys_package',
  since: 1,
  columns: {
    id: label(),
    manifest: json<PackageRecord['manifest']>(),
    source: label<PackageSource>(),
    enabled: flag(),
    published: flag(),
    installedAt: label(),
    installedBy: optional(label()),
    updatedAt: label(),
  },
});

/** Published items and drafts. */
export const ITEMS = defineTable({
  name: 'sys_metadata',
  since: 1,
  columns: {
    id: label(),
    type: label(),
    name: label(),
    layer: label<Layer>(),
    state: label<'active' | 'draft'>(),
    packageId: optional(label()),
    /** Null since format 4. The index starts with it. */
    organizationId: optional(label()),
    metadata: json<JsonObject>(),
    hash: label(),
    base: optional(json<JsonObject>()),
    updatedAt: label(),
    updatedBy: optional(label()),
    ...KEY_COLUMN,
  },
  indexes: [['organizationId', 'state', 'type', 'name']],
});

/** All that a commit did, in enough detail to replay or undo it. */
export interface CommitChanges {
  items: ItemChange[];
  packages: PackageChange[];
  storage: StorageChange[];
  /** The drafts that an uninstall took along, or that its undo brought back. */
  drafts: DraftChange[];
  /** The old and new names of all that its revision renamed. Fields stand under the new name of their object. */
  renames?: { objects: Record<string, string>; fields: Record<string, Record<string, string>> };
  /** What each participant needs in order to undo its work, by its name. */
  cleanups: Record<string, Json>;
}

export const COMMITS = defineTable({
  name: 'sys_metadata_commit',
  since: 1,
  columns: {
    id: label(),
    revision: integer(),
    packageId: optional(label()),
    organizationId: optional(label()),
    operation: label<'apply' | 'revert'>(),
    /** False for what came from code, which is changed in its repository, and for imported history. */
    revertible: flag(),
    message: text(),
    actor: optional(label()),
    ...KEY_COLUMN,
    parentCommitId: optional(label()),
    items: json<(ItemKey & { action: ItemAction })[]>(),
    changes: json<CommitChanges>(),
    createdAt: label(),
  },
  indexes: [['revision'], ['packageId', 'revision']],
});

export type CommitRow = RowOf<typeof COMMITS>;

/** The storage map. */
export const STORAGE = defineTable({
  name: 'sys_storage',
  since: 1,
  columns: { id: label(), entry: json<StorageEntry>() },
});

/** Counters, by field and organization. A series, such as a year, follows the organization after a space. */
export const SEQUENCES = defineTable({
  name: 'sys_sequence',
  since: 1,
  columns: { fieldId: label(), organizationId: label(), last: integer() },
  primaryKey: ['fieldId', 'organizationId'],
});
