import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import type { Severity } from '@objectsmith/spec';

const { label, text, flag, integer, optional } = COLUMNS;

/** Each notice in each inbox. */
export const NOTIFICATIONS = defineTable({
  name: 'sys_notification',
  since: 9,
  columns: {
    /** Ids sort by time. */
    id: label(),
    organizationId: label(),
    userId: label(),
    topic: label(),
    severity: label<Severity>(),
    title: text(),
    body: text(),
    actionUrl: optional(text()),
    /** The record that it is about. Its table goes by id, so that its link follows a rename. */
    tableId: optional(label()),
    recordId: optional(label()),
    isRead: flag(),
    createdAt: label(),
  },
  indexes: [['organizationId', 'userId', 'id'], ['tableId', 'recordId'], ['createdAt']],
});

export type NotificationRow = RowOf<typeof NOTIFICATIONS>;

/** A member's inbox. Its `version` goes up with each change, which is how other nodes hear of that. */
export const INBOXES = defineTable({
  name: 'sys_inbox',
  since: 9,
  columns: { organizationId: label(), userId: label(), version: integer() },
  primaryKey: ['organizationId', 'userId'],
  indexes: [['userId']],
});

export type InboxRow = RowOf<typeof INBOXES>;
