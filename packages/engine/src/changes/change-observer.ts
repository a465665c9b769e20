import type { CallerKey, Powers, Scope } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Registry } from '@objectsmith/registry';
import type { Json, JsonObject } from '@objectsmith/spec';
import type { Snapshot } from '../environment/snapshot.js';
import type { Cause } from './cause.js';

export type WriteAction = 'create' | 'update' | 'delete';

/** Stored values by field id, so that renames do not matter. The id of a system field is its name. */
export type FieldValues = ReadonlyMap<string, Json>;

interface Change {
  tableId: string;
  /** The id of the user who wrote. */
  actor: string | null;
  cause: Cause;
}

/** One row that has been stored. */
export interface RowChange extends Change {
  action: WriteAction;
  recordId: string;
  /** The API key that wrote, or whose write has led to this one. */
  keyId: string | undefined;
  /** Null outside tenancy. */
  organizationId: string | null;
  /** What an update changed, or all of a deleted row. */
  before: FieldValues;
  /** What an update changed, or all of a new row. */
  after: FieldValues;
  /** By column id, what a deleted row held in columns that are out of service. */
  dormant: ReadonlyMap<string, Json>;
}

/** Fields whose values a change of metadata has rewritten, in any number of rows. */
export interface TableChange extends Change {
  fieldIds: readonly string[];
}

/** What an observer may ask about a row's change, for as long as it is being told of it. */
export interface WriteScene {
  transaction: Transaction;
  snapshot: Snapshot;
  object: string;
  /** Of the record or, outside tenancy, of its writer. */
  organizationId: string | null;
  /** The writer as `current_user`. */
  user(): Scope['user'];
  /** The writer's API key, if that limits what runs as them to some objects. */
  key: CallerKey | undefined;
  /** The most that the writer's session or key may do. */
  ceiling: Powers | undefined;
  /** The whole record by today's names, with what is worked out on reading. Absent for a create. */
  previous: JsonObject | undefined;
  /** The same as it stands now; for a delete, as it last stood. */
  record(): Promise<JsonObject>;
}

export interface StoredChange {
  change: RowChange;
  scene: WriteScene;
}

/** Is told of changes to the rows of the app's objects, inside their transaction. One that throws fails the write. */
export interface ChangeObserver {
  /** Whether it wants to hear of a kind of write. One that nobody watches costs nothing. */
  watches(registry: Registry, object: string, action: WriteAction): boolean;
  /** The changes are of one kind, to one table. There is at least one. */
  rowsChanged(changes: readonly StoredChange[]): Promise<void>;
  tableChanged(change: TableChange, transaction: Transaction): Promise<void>;
}
