import type { Access, Catalog } from '@objectsmith/core';
import type { Predicate, Transaction } from '@objectsmith/driver-sql';
import type { Json, JsonObject, ObjectDefinition, ObjectPermission } from '@objectsmith/spec';

/** A write to a system object, after its values were checked. */
export interface SystemWrite {
  access: Access;
  catalog: Catalog;
  transaction: Transaction;
  /** Absent for a delete. */
  values?: ReadonlyMap<string, Json>;
  /** The record as it is stored. Absent for a create. */
  previous: JsonObject | undefined;
}

/** A system table that is served as an object. Its owner, not the catalog, says who reaches it. */
export interface SystemObject {
  definition: ObjectDefinition;
  /** Its table has an `id`, and none of the other fields that records have. */
  bare?: boolean;
  /** Where its records belong to organizations by the rows of another table: that, and its column with their ids. */
  homes?: { table: string; key: string };
  /** Records that are out of reach now, and of which a lookup that still points at them shows some fields. */
  former?: { fields: readonly string[]; rows(access: Access): Predicate };
  /** The columns that are not named after their fields. */
  columns?: Readonly<Record<string, string>>;
  reach(access: Access): {
    permission: ObjectPermission;
    rows: Predicate;
    everyOrganization?: boolean;
  };
  /** Refuses by throwing. */
  onWrite?(write: SystemWrite): Promise<void>;
}
