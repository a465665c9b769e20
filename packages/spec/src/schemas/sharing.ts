import { z } from 'zod';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

/** What a rule or a share lets its recipient do with a record. Neither lets them delete, transfer or share it. */
export const AccessLevelSchema = z.enum(['read', 'edit']);

export type AccessLevel = z.infer<typeof AccessLevelSchema>;

const RecipientSchema = z.strictObject({
  type: z.enum(['user', 'position', 'team', 'business_unit', 'unit_and_subordinates', 'field']),
  /** A user's id, a position's name, the path to a field of users, or the `id` or `external_id` of a team or a unit. */
  value: z
    .string()
    .regex(/^[^\0]{1,255}$/, 'A recipient is a name or an id of 1 to 255 characters'),
});

export type Recipient = z.infer<typeof RecipientSchema>;

/** It is strict, and needs its condition: a misspelt key must not share more than its author meant. */
export const SharingRuleSchema = z.strictObject({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  object: NameSchema,
  type: z.literal('criteria').optional(),
  condition: ExpressionSchema,
  accessLevel: AccessLevelSchema.optional(),
  sharedWith: RecipientSchema,
  active: z.boolean().optional(),
});

export type SharingRuleDefinition = z.infer<typeof SharingRuleSchema>;

export const ShareSchema = z.object({
  id: z.string(),
  object_name: z.string(),
  record_id: z.string(),
  recipient_type: z.literal('user'),
  recipient_id: z.string(),
  access_level: AccessLevelSchema,
  source: z.literal('manual'),
  granted_by: z.string().nullable(),
  reason: z.string().nullable(),
  created_at: z.string(),
});

/** One record, opened to one user. */
export type Share = z.infer<typeof ShareSchema>;
