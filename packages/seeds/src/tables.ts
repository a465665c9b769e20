import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';

const { label, json, serial, optional } = COLUMNS;

/** The ledger: the records that seeds have written, or found. */
export const SEED_RECORDS = defineTable({
  name: 'sys_seed_record',
  since: 1,
  columns: {
    id: label(),
    tableId: label(),
    recordId: label(),
    /** By field id: what the seed said, what that came to when it was stored, and the seed's name. */
    seeded: json<Record<string, { authored: Json; stored: Json; by?: string }>>(),
  },
  indexes: [['tableId']],
});

export type SeedRecordRow = RowOf<typeof SEED_RECORDS>;

/** One stored value. */
export interface Cell {
  /** The id of the column that held it. */
  column: string;
  value: Json;
  /** By their ids, what the field's columns from before a conversion held. */
  earlier?: Record<string, Json>;
  /** It is not the seed's own, so replacing it is a loss. */
  isForeign?: boolean;
}

/** Values by field id. The id of a system field is its name. */
export type Cells = Record<string, Cell>;

/** What seeds, and undos of them, did to each record and its ledger row. */
export const SEED_WRITES = defineTable({
  name: 'sys_seed_write',
  since: 4,
  columns: {
    seq: serial(),
    /** Shared by the writes of one change, whose commits keep it. */
    changeId: label(),
    packageId: optional(label()),
    seed: label(),
    tableId: label(),
    recordId: label(),
    /** Null outside tenancy. */
    organizationId: optional(label()),
    /** What an update changed, or the whole of a record that came or went. Null where there was none. */
    cellsBefore: optional(json<Cells>()),
    cellsAfter: optional(json<Cells>()),
    ledgerId: label(),
    ledgerBefore: optional(json<SeedRecordRow>()),
    ledgerAfter: optional(json<SeedRecordRow>()),
  },
  primaryKey: ['seq'],
  indexes: [['changeId'], ['ledgerId'], ['tableId']],
});

export type SeedWrite = Omit<RowOf<typeof SEED_WRITES>, 'seq' | 'changeId'>;
