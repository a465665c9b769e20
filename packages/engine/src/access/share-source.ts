import type { Access, Expression, Operation, OrganizationAccess } from '@objectsmith/core';
import type { Predicate, Related, Source, Store } from '@objectsmith/driver-sql';
import type { ItemRow, Registry, ResolvedObject } from '@objectsmith/registry';
import type { JsonPath, Opener } from '@objectsmith/spec';

/** A user before an object whose records are their owners', in some organizations where they hold the same. */
export interface Outlook {
  registry: Registry;
  object: ResolvedObject & { tableId: string };
  userId: string;
  part: OrganizationAccess;
  /** Outside tenancy, the active one. */
  organizationIds: readonly string[];
  /** A condition on the object's records, as in a row rule. One that cannot be worked out holds for none. */
  rowsWhere(condition: Expression): Predicate;
}

/** One way in which records that a user does not own come within their reach. */
export interface Opening {
  /** What other tables have to say of the user or the record. Lists look it up ahead, and keep that while the stamps stay. */
  link: Related | true;
  /** What the record itself has to meet. */
  where: Predicate;
  /** Puts it into words, for a record that it opens or for any, if there is something to say. */
  describe(store: Store, record: OpenedRecord | undefined): Opener | Promise<Opener | undefined>;
}

export interface OpenedRecord {
  id: string;
  /** Outside tenancy, the user's active one. */
  organizationId: string;
  ownerId: string | null;
}

/** Widens what the sharing model gives. Object permissions, the wall and row rules still bind. */
export interface ShareSource {
  /** Whatever opens a record to `delete` opens it to a transfer too. */
  openings(outlook: Outlook, operation: Exclude<Operation, 'create'>): Opening[];
  /** One column of values. A transaction that changes what a user's links find gives it a value that it never had. Sources may share it. */
  stamps: (access: Access) => Source;
  /** The condition that an item puts to `rowsWhere`, so that it is tried before it is published. */
  conditionOf(row: ItemRow): { object: string; condition: Expression; path: JsonPath } | undefined;
}
