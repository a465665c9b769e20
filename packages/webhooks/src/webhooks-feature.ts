import { staysBehind, type FeatureWithRoutes } from '@objectsmith/feature';
import { daysAgo, sweep } from '@objectsmith/jobs';
import {
  credentialsParticipant,
  moveStoredCredentials,
  oweSealedHistory,
  Vault,
} from '@objectsmith/outbound';
import type { RulesByType } from '@objectsmith/registry';
import type { WEBHOOK_ROUTES } from '@objectsmith/spec';
import { cancelDeliveries } from './changes/cancel-deliveries.js';
import { planSending } from './changes/plan-sending.js';
import { switchOffStored } from './changes/switch-off-stored.js';
import { webhookRules } from './definition/webhook-rules.js';
import { Courier } from './delivery/courier.js';
import { forgetRecords } from './delivery/forget-records.js';
import { watchWrites } from './delivery/watch-writes.js';
import { listDeliveries, listWebhooks } from './log/read-log.js';
import { resendDeliveries } from './log/resend-deliveries.js';
import { DELIVERIES, FIRST_FORMAT, WEBHOOK_CREDENTIALS } from './tables.js';

const KEEP_DAYS = 30;

export interface WebhookSettings {
  /** The `host:port` pairs that webhooks may call. */
  allowedHosts: readonly string[];
}

/** Tells other systems of writes to records. */
export function webhooks({ allowedHosts }: WebhookSettings): FeatureWithRoutes<
  keyof typeof WEBHOOK_ROUTES
> & {
  types: Pick<RulesByType, 'webhook'>;
} {
  return {
    tables: [DELIVERIES, WEBHOOK_CREDENTIALS.table],
    migrations: [oweSealedHistory(WEBHOOK_CREDENTIALS, FIRST_FORMAT)],
    onErased: forgetRecords,
    archive: [staysBehind('Webhooks deliver only from where the write was made.', DELIVERIES)],
    types: { webhook: webhookRules },
    observers: ({ jobs }) => [watchWrites(jobs)],
    participants: ({ secret }) => [
      credentialsParticipant(new Vault(secret, WEBHOOK_CREDENTIALS), planSending(allowedHosts)),
      cancelDeliveries,
    ],
    slowJobs: (parts) => [new Courier(parts, allowedHosts)],
    clocks: ({ environment }) => [
      sweep(environment.database, DELIVERIES, 'id', () => ({ finishedAt: daysAgo(KEEP_DAYS) })),
    ],
    async boot(parts) {
      // Sealing the history ends the first start, so this comes before it.
      await switchOffStored(parts);
      await moveStoredCredentials(WEBHOOK_CREDENTIALS, parts);
    },
    handlers: (parts) => ({
      listWebhooks: () => listWebhooks(parts.environment.current.registry),
      listDeliveries: (request) => listDeliveries(parts.environment, request),
      resendDeliveries: (request) => resendDeliveries(parts, request),
    }),
  };
}
