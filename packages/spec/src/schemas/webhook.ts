import { z } from 'zod';
import { setting, StoredItemSchema } from './item.js';

export const WebhookTriggerSchema = z.enum(['create', 'update', 'delete']);
export type WebhookTrigger = z.infer<typeof WebhookTriggerSchema>;

/** It reads whatever was stored while nothing checked webhooks. Its type's rules say what is wrong with one. */
export const WebhookSchema = z.object({
  ...StoredItemSchema.shape,
  object: setting(z.string()),
  /** `create`, `update` and `delete`. */
  triggers: setting(z.array(z.string())),
  url: setting(z.string()),
  /** By default, `POST`. */
  method: setting(z.string().regex(/^(?:POST|PUT|PATCH|DELETE|GET)$/i)),
  headers: setting(z.record(z.string(), z.string())),
  /** Signs each call. Like a secret header, it is stored encrypted, apart from the item. */
  secret: setting(z.string()),
  timeoutMs: setting(z.int().min(1)),
  isActive: setting(z.boolean()),
});

export type WebhookDefinition = z.infer<typeof WebhookSchema>;

/** A webhook as an author writes it. */
export interface WebhookInput extends WebhookDefinition {
  object: string;
  triggers: WebhookTrigger[];
  url: string;
}

export const DeliveryStatusSchema = z.enum([
  'pending',
  'retrying',
  'delivered',
  'failed',
  'cancelled',
]);

export type DeliveryStatus = z.infer<typeof DeliveryStatusSchema>;

export const DeliverySchema = z.object({
  id: z.string(),
  /** By today's name. Absent once the object is removed. */
  object: z.string().optional(),
  recordId: z.string(),
  action: WebhookTriggerSchema,
  status: DeliveryStatusSchema,
  attempts: z.int(),
  /** The HTTP status of the answer that ended it. */
  responseStatus: z.int().optional(),
  error: z.string().optional(),
  createdAt: z.string(),
  finishedAt: z.string().optional(),
});

/** One write that a webhook tells of, as its log shows it. It has none of the record's values. */
export type Delivery = z.infer<typeof DeliverySchema>;
