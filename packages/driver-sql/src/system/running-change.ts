import type { ChangeProgress } from '@objectsmith/spec';
import type { ColumnSpec, IndexSpec } from '../schema/specs.js';
import { COLUMNS, defineTable, type RowOf } from './define-table.js';

const { label, text, integer, serial, flag, json, optional } = COLUMNS;

/** An object whose writes are noted. With `via`, the notes name the records that this lookup of it points at. */
export interface Watch {
  object: string;
  via?: string;
}

/** Storage that is to go when a change ends. */
export interface Leftovers {
  indexes: IndexSpec[];
  columns: (ColumnSpec & { table: string; columnId: string })[];
}

/** The change of metadata that is moving rows while the app takes writes. There is one at most. */
export const RUNNING_CHANGE = defineTable({
  name: 'sys_running_change',
  since: 7,
  columns: {
    /** Always 1. */
    slot: integer(),
    /** Whoever takes over from a process that has died gives it another. */
    id: label(),
    state: label<'running' | 'cancelled' | 'ended'>(),
    /** Null once it has ended. */
    watches: optional(json<Watch[]>()),
    /** Until it lands, what it has added or is about to. Afterwards, what it has made needless. */
    leftovers: json<Leftovers>(),
    progress: json<Omit<ChangeProgress, 'id'>>(),
    message: text(),
    actor: optional(label()),
    /** For a tenant under a wall. */
    organizationId: optional(label()),
    startedAt: label(),
    /** Its process renews this for as long as it lives. */
    aliveAt: label(),
  },
  primaryKey: ['slot'],
});

export type RunningChangeRow = RowOf<typeof RUNNING_CHANGE>;

/** The records that have been written since the running change began, and that it has yet to look at again. */
export const NOTES = defineTable({
  name: 'sys_running_note',
  since: 7,
  columns: {
    seq: serial(),
    /** The place of its watch in the list. */
    watch: integer(),
    recordId: label(),
    organizationId: optional(label()),
    isDeleted: flag(),
  },
  primaryKey: ['seq'],
});

export type Note = RowOf<typeof NOTES>;
