import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS, presentationKeys } from './item.js';

/** A node's config is held against its type's schema apart from the flow, since an unarmed flow may be unfinished. */
const NodeSchema = z.object({
  id: z.string(),
  /** See docs/flow-nodes.md. */
  type: z.string(),
  config: JsonObjectSchema.optional(),
  /** Where protocol 17 has the config of a `wait`. */
  waitEventConfig: JsonSchema.optional(),
  ...presentationKeys('label', 'position', 'connectorConfig'),
});

const EdgeSchema = z.object({
  /** The id of the node that it leaves. */
  source: z.string(),
  /** The id of the node that it leads to. */
  target: z.string(),
  condition: ExpressionSchema.optional(),
  /** A decision takes it when no other edge's condition holds. */
  isDefault: z.boolean().optional(),
  /** A `fault` edge is taken when its source fails, and only then. A `back` edge returns to an earlier node. */
  type: z.string().optional(),
  ...presentationKeys('id', 'label'),
});

/** Nodes with the edges between them: a whole flow, or the body of a loop. */
export const RegionSchema = z.object({
  nodes: z.array(NodeSchema).max(LIMITS.flowNodes, `A flow has at most ${LIMITS.flowNodes} nodes`),
  edges: z
    .array(EdgeSchema)
    .max(LIMITS.flowNodes * 4)
    .optional(),
});

const VariableSchema = z.object({
  name: z.string(),
  isInput: z.boolean().optional(),
  isOutput: z.boolean().optional(),
  defaultValue: JsonSchema.optional(),
  ...presentationKeys('type', 'label', 'description'),
});

export const FlowSchema = z.object({
  ...ITEM_KEYS,
  type: z.string().optional(),
  /** With `obsolete` or `invalid` it does not run. A `draft` runs like an `active` one. */
  status: z.enum(['draft', 'active', 'obsolete', 'invalid']).optional(),
  /** Whose permissions a run has. By default, those of the user who started it, if there is one. */
  runAs: z.enum(['user', 'system']).optional(),
  /** The capabilities, all needed, that let a member start it by hand. */
  requiredPermissions: z.array(z.string()).optional(),
  variables: z.array(VariableSchema).optional(),
  /** How a failed call is tried again. By default that is 8 times, first after a second. */
  errorHandling: z
    .object({
      maxRetries: z.int().min(0).max(20).optional(),
      backoffMs: z.int().min(0).max(3_600_000).optional(),
    })
    .optional(),
  ...RegionSchema.shape,
});

export type FlowNode = z.infer<typeof NodeSchema>;
export type FlowEdge = z.infer<typeof EdgeSchema>;
export type Region = z.infer<typeof RegionSchema>;
export type FlowDefinition = z.infer<typeof FlowSchema>;
