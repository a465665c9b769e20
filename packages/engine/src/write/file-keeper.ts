import type { Access } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { FileValue, JsonObject } from '@objectsmith/spec';
import type { Cause } from '../changes/cause.js';
import type { Snapshot } from '../environment/snapshot.js';

/** One field of one record. A record that takes the id of a deleted one has another time of creation. */
export interface FilePlace {
  tableId: string;
  recordId: string;
  recordCreatedAt: string;
  fieldId: string;
}

/** A write that puts a file into a field. */
export interface FileClaim {
  transaction: Transaction;
  snapshot: Snapshot;
  access: Access;
  cause: Cause;
  place: FilePlace;
  /** The record's. Null outside tenancy. */
  organizationId: string | null;
  /** A hook chose the file, so it need not be one that the caller may read. */
  isVouchedFor: boolean;
  /** The files of this record need not be either: it has set the writer off, as it does a hook. */
  answers: Pick<FilePlace, 'tableId' | 'recordId'> | undefined;
  /** Reads one field of a record as the writer. It refuses as a get does. */
  read(object: string, id: string, field: string): Promise<JsonObject>;
}

/** Whoever keeps the files that records hold. */
export interface FileKeeper {
  /** Gives a file to a field, and describes it. Gives nothing for one that does not exist, or is not the writer's to take. */
  take(id: string, claim: FileClaim): Promise<FileValue | undefined>;
  /** Describes a file that a caller has uploaded or may read, and leaves it where it is. */
  describe(
    id: string,
    asker: Pick<FileClaim, 'transaction' | 'snapshot' | 'access' | 'read'>,
  ): Promise<FileValue | undefined>;
}
