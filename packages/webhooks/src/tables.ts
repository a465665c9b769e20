import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import { credentialTable, type CredentialHolder } from '@objectsmith/outbound';
import type { DeliveryStatus, JsonObject, WebhookTrigger } from '@objectsmith/spec';

const { label, text, integer, json, optional } = COLUMNS;

/** The format from which on webhooks run. */
export const FIRST_FORMAT = 9;

/** The log of deliveries. One that has not ended has a job with the same id. */
export const DELIVERIES = defineTable({
  name: 'sys_webhook_delivery',
  since: FIRST_FORMAT,
  columns: {
    id: label(),
    /** Empty for a write that was in none. */
    organizationId: label(),
    webhook: label(),
    tableId: label(),
    recordId: label(),
    action: label<WebhookTrigger>(),
    /** The kind of the write's cause. */
    cause: label(),
    /** For an update, the ids of the fields that it changed. */
    changed: optional(json<string[]>()),
    /** The record as the write left it, by field id. It is dropped when the delivery ends, so the log keeps no values. */
    record: optional(json<JsonObject>()),
    status: label<DeliveryStatus>(),
    attempts: integer(),
    responseStatus: optional(integer()),
    error: optional(text()),
    createdAt: label(),
    finishedAt: optional(label()),
  },
  indexes: [['organizationId', 'webhook', 'id'], ['finishedAt']],
});

export type DeliveryRow = RowOf<typeof DELIVERIES>;

export const WEBHOOK_CREDENTIALS: CredentialHolder = {
  type: 'webhook',
  table: credentialTable('sys_webhook_credential', FIRST_FORMAT),
  keptAs: 'webhooks.credentials',
};
