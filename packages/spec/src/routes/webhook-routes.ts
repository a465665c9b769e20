import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { DeliverySchema, DeliveryStatusSchema } from '../schemas/webhook.js';
import { CountSchema, StorableTextSchema, type Route } from './route.js';

const WATCHERS = ['manage_metadata', 'manage_org_users'] as const;

export const WEBHOOK_ROUTES = {
  listWebhooks: {
    method: 'GET',
    path: '/webhooks',
    summary: 'Lists the webhooks, with the writes that each tells of and whether it is on.',
    access: WATCHERS,
    scope: 'metadata:read',
    response: z.object({
      webhooks: z.array(
        z.object({
          name: z.string(),
          label: z.string().optional(),
          packageId: z.string().nullable(),
          object: z.string().optional(),
          triggers: z.array(z.string()),
          /** Why it sends nothing, if it does not. */
          whyOff: z.string().optional(),
        }),
      ),
    }),
  },
  listDeliveries: {
    method: 'GET',
    path: '/webhooks/:name/deliveries',
    summary: "Lists a webhook's deliveries in the active organization, newest first.",
    access: WATCHERS,
    scope: 'never',
    query: z.object({
      status: DeliveryStatusSchema.optional(),
      limit: CountSchema.pipe(z.number().min(1).max(LIMITS.records)).optional(),
      cursor: StorableTextSchema.optional(),
    }),
    response: z.object({ deliveries: z.array(DeliverySchema), nextCursor: z.string().nullable() }),
  },
  resendDeliveries: {
    method: 'POST',
    path: '/webhooks/:name/deliveries/resend',
    summary: 'Queues deliveries that have ended again, under the same ids.',
    access: WATCHERS,
    scope: 'never',
    body: z.object({ ids: z.array(StorableTextSchema).min(1).max(LIMITS.records) }),
    /** Those that wait already are not counted. */
    response: z.object({ queued: z.int() }),
  },
} as const satisfies Record<string, Route>;
