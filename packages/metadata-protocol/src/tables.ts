import { COLUMNS, defineTable, type RowOf, type Table } from '@objectsmith/driver-sql';
import type { ItemAction, JsonObject } from '@objectsmith/spec';

const { label, text, integer, serial, json, optional } = COLUMNS;

const ITEM = {
  seq: serial(),
  type: label(),
  name: label(),
  organizationId: optional(label()),
  actor: optional(label()),
};

/** Every version of every item. */
export const HISTORY = defineTable({
  name: 'sys_metadata_history',
  since: 1,
  columns: {
    ...ITEM,
    version: integer(),
    op: label<ItemAction>(),
    metadata: optional(json<JsonObject>()),
    hash: optional(label()),
    packageId: optional(label()),
    commitId: label(),
    message: optional(text()),
    ts: label(),
  },
  primaryKey: ['seq'],
  indexes: [['type', 'name', 'version']],
});

export type HistoryRow = RowOf<typeof HISTORY>;

/** Every attempt at a change, allowed or not. */
export const AUDIT = defineTable({
  name: 'sys_metadata_audit',
  since: 1,
  columns: {
    ...ITEM,
    operation: label(),
    outcome: label<'allowed' | 'denied' | 'forced'>(),
    code: optional(label()),
    note: optional(text()),
    occurredAt: label(),
  },
  primaryKey: ['seq'],
  indexes: [['type', 'name']],
});

export type AuditRow = RowOf<typeof AUDIT>;

/** The organization of each item and package that a tenant made under a wall. A row outlives what it names. */
export const MAKERS = defineTable({
  name: 'sys_metadata_maker',
  since: 4,
  columns: { type: label(), name: label(), organizationId: label() },
  primaryKey: ['type', 'name'],
});

export const PROTOCOL_TABLES: readonly Table[] = [HISTORY, AUDIT, MAKERS];
