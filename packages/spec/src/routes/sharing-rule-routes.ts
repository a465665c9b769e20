import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { SharingRuleSchema } from '../schemas/sharing.js';
import { FlagSchema, type Route } from './route.js';
import { COMMITTED, WRITE } from './write-route.js';

const { name, label, description, object, accessLevel, active, sharedWith } =
  SharingRuleSchema.shape;

const RuleRowSchema = z.object({
  /** The same as its name. */
  id: z.string(),
  name: z.string(),
  label: z.string().nullable(),
  description: z.string().nullable(),
  object_name: z.string(),
  condition: z.string(),
  recipient_type: sharedWith.shape.type,
  recipient_id: z.string(),
  access_level: accessLevel.unwrap(),
  active: z.boolean(),
});

const READ = { method: 'GET', access: ['manage_metadata'], scope: 'metadata:read' } as const;

/** How ObjectStack's client manages sharing rules. Each is `/meta/sharing_rule` under another address. */
export const SHARING_RULE_ROUTES = {
  listSharingRules: {
    ...READ,
    path: '/sharing/rules',
    summary: 'Lists the sharing rules.',
    query: z.object({ object: z.string().optional(), activeOnly: FlagSchema.optional() }),
    response: z.object({ data: z.array(RuleRowSchema) }),
  },
  getSharingRule: {
    ...READ,
    path: '/sharing/rules/:name',
    summary: 'Reads a sharing rule.',
    response: RuleRowSchema,
  },
  saveSharingRule: {
    ...WRITE,
    method: 'POST',
    path: '/sharing/rules',
    summary: 'Publishes a sharing rule whose condition is given as a filter. Not behind a wall.',
    body: z.strictObject({
      ...{ name, label, description, object, accessLevel, active },
      criteria: JsonSchema,
      recipientType: sharedWith.shape.type.default('user'),
      recipientId: sharedWith.shape.value,
    }),
    response: RuleRowSchema.extend(COMMITTED),
  },
  deleteSharingRule: {
    ...WRITE,
    method: 'DELETE',
    path: '/sharing/rules/:name',
    summary: 'Deletes a sharing rule, or its overlay.',
    response: z.object({ deleted: z.boolean(), ...COMMITTED }),
  },
} as const satisfies Record<string, Route>;
