import { remember } from '@objectsmith/core';
import {
  causesOf,
  editedFields,
  newId,
  type Cause,
  type ChangeObserver,
  type StoredChange,
  type WriteAction,
} from '@objectsmith/engine';
import type { JobQueue } from '@objectsmith/jobs';
import type { Registry } from '@objectsmith/registry';
import type { JsonObject } from '@objectsmith/spec';
import { armedWebhooks, type ArmedWebhook } from '../definition/armed-webhooks.js';
import { DELIVERIES, type DeliveryRow } from '../tables.js';
import { PENDING, queueDeliveries } from './queue-deliveries.js';
import { rekeyed, sentFields } from './sent-fields.js';

/** These start no flow. A system that was told of a write has to hear that it is taken back, or its copy stays wrong. */
const GOING_BACK = ['undo', 'restore', 'rewind'];

type Event = Omit<DeliveryRow, 'id' | 'webhook'>;

/** Queues a delivery for each write that a webhook tells of, in that write's transaction. */
export function watchWrites(jobs: JobQueue): ChangeObserver {
  return {
    watches: (registry, object, action) => webhooksFor(registry, object, action).length > 0,
    async rowsChanged(changes) {
      const events: Event[] = [];
      for (const each of changes) events.push(...(await eventOf(each)));
      const [first] = changes;
      if (!first || events.length === 0) return;
      const { snapshot, object, transaction } = first.scene;
      for (const webhook of webhooksFor(snapshot.registry, object, first.change.action)) {
        const rows = events.map((event) => ({ ...event, id: newId(), webhook: webhook.name }));
        // First, since it may refuse.
        await queueDeliveries(jobs, transaction, webhook, rows);
        await transaction.table(DELIVERIES).insert(rows);
      }
    },
    // A conversion is a change of metadata, and no write of each record.
    tableChanged: () => Promise.resolve(),
  };
}

const known = new WeakMap<Registry, Map<string, ArmedWebhook[]>>();

function webhooksFor(registry: Registry, object: string, action: WriteAction): ArmedWebhook[] {
  const byWrite = remember(known, registry, () => {
    const found = new Map<string, ArmedWebhook[]>();
    for (const webhook of armedWebhooks(registry).values()) {
      for (const trigger of webhook.triggers) {
        remember(found, `${trigger} ${webhook.object}`, () => []).push(webhook);
      }
    }
    return found;
  });
  return (byWrite.size > 0 ? byWrite.get(`${action} ${object}`) : undefined) ?? [];
}

/** The kind of cause that a receiver is told. A write that only loads records, such as a seed's, has none. */
function causeKind(cause: Cause): string | undefined {
  const quiet = causesOf(cause).find(({ isQuiet }) => isQuiet);
  if (!quiet) return cause.kind;
  return GOING_BACK.includes(quiet.kind) ? quiet.kind : undefined;
}

/** What there is to tell of a write: one event or none. */
async function eventOf(stored: StoredChange): Promise<Event[]> {
  const { action, tableId, recordId } = stored.change;
  const cause = causeKind(stored.change.cause);
  const changed = action === 'update' ? editedFields(stored.change) : null;
  if (cause === undefined || changed?.length === 0) return [];
  return [
    {
      ...PENDING,
      organizationId: stored.scene.organizationId ?? '',
      tableId,
      recordId,
      action,
      cause,
      changed,
      record: await recordOf(stored),
      attempts: 0,
      createdAt: new Date().toISOString(),
    },
  ];
}

async function recordOf({ change, scene }: StoredChange): Promise<JsonObject> {
  const fields = sentFields(scene.snapshot, scene.object);
  if (change.action !== 'create' || fields.hasVirtual) {
    return rekeyed(fields, await scene.record(), ['name', 'id']);
  }
  // This spares an import one read for each row.
  const { after } = change;
  return Object.fromEntries(fields.list.map(({ id }) => [id, after.get(id) ?? null]));
}
