import {
  addKeyColumn,
  COLUMNS,
  COMMITS,
  defineTable,
  ITEMS,
  KEY_COLUMN,
  type Migration,
  type RowOf,
  type Table,
} from '@objectsmith/driver-sql';
import type { ItemAction, JsonObject } from '@objectsmith/spec';

const { label, text, integer, serial, json, optional } = COLUMNS;

const ITEM = {
  seq: serial(),
  type: label(),
  name: label(),
  organizationId: optional(label()),
  actor: optional(label()),
  ...KEY_COLUMN,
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

/** Items, commits, history and the audit come to name the API key of a change. */
export const NAME_KEYS: readonly Migration[] = [ITEMS, COMMITS, HISTORY, AUDIT].map(addKeyColumn);

export const PROTOCOL_TABLES: readonly Table[] = [HISTORY, AUDIT, MAKERS];
