import type { Snapshot } from '@objectsmith/engine';
import type { HttpCall, NodeCredentials } from '@objectsmith/outbound';
import type { JsonObject } from '@objectsmith/spec';
import type { ArmedWebhook } from '../definition/armed-webhooks.js';
import type { DeliveryRow } from '../tables.js';
import { rekeyed, sentFields } from './sent-fields.js';

/** Either key signs, so that one which is spelt as in a flow does not leave calls unsigned. */
export const SIGNING_KEYS = ['secret', 'signingSecret'] as const;

/** The call for a delivery, under today's names and settings. `record` is by field id. */
export function callOf(
  delivery: Omit<DeliveryRow, 'record'>,
  record: JsonObject | null,
  { name, object, url, method, headers, timeoutMs }: ArmedWebhook,
  { credentials, snapshot }: { credentials: NodeCredentials; snapshot: Snapshot },
): HttpCall {
  const { id, recordId, action, createdAt, organizationId, cause, changed } = delivery;
  const fields = sentFields(snapshot, object);
  const body = {
    id,
    webhook: name,
    object,
    recordId,
    action,
    timestamp: createdAt,
    organizationId: organizationId === '' ? null : organizationId,
    cause,
    changed: changed
      ? fields.list.filter((field) => changed.includes(field.id)).map((field) => field.name)
      : undefined,
    record: record && rekeyed(fields, record, ['id', 'name']),
  };
  const given = [...Object.entries(headers), ...credentials.headers].map(
    ([header, value]): [string, string] => [header.toLowerCase(), value],
  );
  return {
    url,
    method,
    headers: {
      'content-type': 'application/json',
      ...Object.fromEntries(given),
      'idempotency-key': id,
    },
    body: method === 'GET' ? undefined : JSON.stringify(body),
    timeoutMs,
    readsAnswer: false,
    followsRedirects: false,
    secret: SIGNING_KEYS.map((key) => credentials.keys.get(key)).find(Boolean),
    key: id,
  };
}
