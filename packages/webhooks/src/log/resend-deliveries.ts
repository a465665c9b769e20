import { ObjectsmithError } from '@objectsmith/core';
import type { CoreParts, RouteRequest } from '@objectsmith/feature';
import type { RouteAnswer } from '@objectsmith/spec';
import { armedWebhooks, whyOff } from '../definition/armed-webhooks.js';
import { PENDING, queueDeliveries } from '../delivery/queue-deliveries.js';
import { DELIVERIES } from '../tables.js';
import { homesOf, webhookNamed } from './read-log.js';

/** Queues deliveries again, all or none. One that waits already stays as it is, so a repeat does no harm. */
export function resendDeliveries(
  { environment, jobs }: CoreParts,
  { caller, params: { name }, body: { ids } }: RouteRequest<'resendDeliveries'>,
): Promise<RouteAnswer<'resendDeliveries'>> {
  return environment.write(
    async (transaction, { registry }) => {
      const webhook = armedWebhooks(registry).get(name);
      if (!webhook) {
        const reason = whyOff(webhookNamed(registry, name), registry) ?? '';
        throw new ObjectsmithError(
          'RESOURCE_CONFLICT',
          `The webhook "${name}" does not run. ${reason}`,
        );
      }
      const deliveries = transaction.table(DELIVERIES);
      const found = await deliveries.find(
        { id: ids, organizationId: homesOf(environment, caller), webhook: name },
        { only: ['id', 'organizationId', 'finishedAt'], orderBy: ['id'], lock: 'change' },
      );
      const known = new Set(found.map(({ id }) => id));
      const missing = ids.find((id) => !known.has(id));
      if (missing !== undefined) {
        throw new ObjectsmithError(
          'RESOURCE_NOT_FOUND',
          `"${name}" has no delivery "${missing.slice(0, 60)}".`,
        );
      }
      const rows = found.filter(({ finishedAt }) => finishedAt !== null);
      if (rows.length > 0) {
        await queueDeliveries(jobs, transaction, webhook, rows);
        await deliveries.update({ id: rows.map(({ id }) => id) }, PENDING);
      }
      return { queued: rows.length };
    },
    { party: environment.partyOf(caller) },
  );
}
