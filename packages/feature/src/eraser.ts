import type { StorageEntry, Store, Table, TableQuery, Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { JsonObject, User } from '@objectsmith/spec';

/** An erasure under way. After a stop or a failure it begins again, so all of its work must bear being done twice. */
export interface Erasure {
  /**
   * Runs one batch of a few hundred rows in a transaction, and renews this node's claim on the erasure. That lasts half
   * a minute, so work outside the database calls this between its batches too.
   */
  batch<Result>(
    work: (transaction: Transaction, snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result>;
  /** Goes through the rows that a query finds, a batch at a time. They come locked, and with their primary keys. */
  each<Row, Key extends keyof Row & string>(
    table: Table<Row>,
    query: TableQuery<Row, Key>,
    work: (
      rows: Pick<Row, Key>[],
      transaction: Transaction,
      snapshot: Snapshot,
    ) => Promise<unknown>,
  ): Promise<void>;
  /**
   * For a copy of a record's values, by the names of their columns: the same without what is being erased, as the record
   * itself gets it. It gives the very same object if nothing changes.
   */
  clean(store: Store, snapshot: Snapshot, tableId: string, values: JsonObject): Promise<JsonObject>;
}

/** Nobody can write to the organization any more, and its rows are all still there. */
export interface OrganizationErasure extends Erasure {
  organizationId: string;
}

/** A user is erased from one organization. Their membership has ended, and their account may live on in others. */
export interface MemberErasure extends OrganizationErasure {
  user: User;
  /** The member who gets their records. */
  heirId: string;
}

/** Accounts go for good. What an organization kept of them has been erased already. */
export interface AccountErasure extends Erasure {
  users: readonly User[];
  /** Whether the operator erases them from all organizations. Otherwise what another has sent to their addresses stays its own. */
  everywhere: boolean;
}

/**
 * What a feature erases that the names of its columns do not tell, such as bytes outside the database or an address
 * in a message. It runs first. Then erasure goes through every table by itself:
 *
 * - A row whose `organizationId` is that of an erased organization is deleted.
 * - Where a column that ends in `userId` names an erased user, the row is deleted, or the column emptied if it is optional.
 * - One that ends in `ownerId` gets the heir, and one that ends in `By` is emptied.
 */
export interface Eraser {
  organization?(erasure: OrganizationErasure): Promise<void>;
  member?(erasure: MemberErasure): Promise<void>;
  accounts?(erasure: AccountErasure): Promise<void>;
  /** Those of an organization's own tables and columns of which the feature keeps values for others. They are not dropped. */
  usedByOthers?(
    view: { store: Store; organizationId: string },
    entries: readonly StorageEntry[],
  ): Promise<StorageEntry[]>;
}

export interface ErasedScene {
  snapshot: Snapshot;
  /** The organizations that could read the records. Absent where that may have been any. */
  readers: string[] | undefined;
}

/** Hears, in its transaction, that some records are erased from the trash, for good. */
export type OnErased = (
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
  scene: ErasedScene,
) => Promise<void>;
