import type { Transaction } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';

/** A write of one of an organization's own records that is about to be stored, and has its turn. */
export interface Rewiring {
  transaction: Transaction;
  organizationId: string;
  /** Absent for a create. */
  before: JsonObject | undefined;
  /** Absent for a delete. */
  after: JsonObject | undefined;
}
