import { COLUMNS, defineTable, KEY_COLUMN, type RowOf } from '@objectsmith/driver-sql';
import type { JsonObject, RecordAction } from '@objectsmith/spec';

const { label, integer, json, serial, optional } = COLUMNS;

/** How many writes of one kind a table had. Those `aside` took no permission of the user's, who may not know of them. */
export type Count = [tableId: string, action: RecordAction, isAside: boolean, count: number];

/** A row for each organization that a transaction wrote records of. It is stored last. */
export const CHANGES = defineTable({
  name: 'sys_change',
  since: 6,
  columns: {
    seq: serial(),
    id: label(),
    /** For records outside tenancy, their writer's. Empty if there is none. */
    organizationId: label(),
    /** With `seq`, its place in the order of commits: see `number-changes.ts`. */
    round: optional(integer()),
    at: label(),
    userId: optional(label()),
    ...KEY_COLUMN,
    cause: label(),
    subject: optional(label()),
    /** The number of its entries. */
    size: integer(),
    counts: json<Count[]>(),
  },
  primaryKey: ['seq'],
  indexes: [['id'], ['organizationId', 'at', 'seq']],
  serverIndexes: [['round', 'seq']],
});

export type ChangeRow = RowOf<typeof CHANGES>;

/** One write of one record, with what it takes to go back. A record's entries are in its order by `seq`. */
export const ENTRIES = defineTable({
  name: 'sys_change_entry',
  since: 6,
  columns: {
    seq: serial(),
    changeId: label(),
    organizationId: label(),
    /** Counts from 0 in each row of `sys_change`. */
    place: integer(),
    tableId: label(),
    recordId: label(),
    /** Of an erased record, its delete stays as an `erase`, with only what says who could see it. */
    action: label<RecordAction | 'erase'>(),
    /** `hook` for all that follows from a hook's write. */
    cause: label(),
    /** By the names of their columns: the values that an update replaced, or those of a deleted row. */
    former: optional(json<JsonObject>()),
    /** The same for what a deleted row held in columns from before a conversion. */
    earlier: optional(json<JsonObject>()),
  },
  primaryKey: ['seq'],
  indexes: [
    ['changeId', 'place'],
    ['recordId', 'seq'],
  ],
});

export type Entry = RowOf<typeof ENTRIES>;

/** One row, about the log as a whole. */
export const LOG = defineTable({
  name: 'sys_change_log',
  since: 6,
  columns: {
    id: integer(),
    /** From when on it is whole. Null while it is switched off. */
    since: optional(label()),
    lastRound: integer(),
    /** The place of the last change that has been cleared away. */
    sweptRound: integer(),
    sweptSeq: integer(),
  },
});
