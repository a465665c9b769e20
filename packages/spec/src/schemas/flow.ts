import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS, presentationKeys } from './item.js';

const NodeSchema = z.object({
  id: z.string(),
  type: z.string(),
  config: JsonObjectSchema.optional(),
  ...presentationKeys('label', 'position'),
});

const EdgeSchema = z.object({
  source: z.string(),
  target: z.string(),
  condition: ExpressionSchema.optional(),
  isDefault: z.boolean().optional(),
  ...presentationKeys('id', 'label', 'type'),
});

export const FlowSchema = z.object({
  ...ITEM_KEYS,
  type: z.string().optional(),
  status: z.enum(['draft', 'active', 'obsolete', 'invalid']).optional(),
  runAs: z.enum(['user', 'system']).optional(),
  variables: JsonSchema.optional(),
  nodes: z.array(NodeSchema),
  edges: z.array(EdgeSchema).optional(),
});

export type FlowDefinition = z.infer<typeof FlowSchema>;
