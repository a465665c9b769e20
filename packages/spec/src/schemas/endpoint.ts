import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { HttpMethodSchema } from './action.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

/** An item of the type `api`: an address of the app's own, for a flow or for an operation on records. */
export const EndpointSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  /** It starts with `/api/v1/apps/`. */
  path: z.string().max(LIMITS.linkLength),
  method: HttpMethodSchema,
  /** Only the first two are served. */
  type: z.enum(['flow', 'object_operation', 'script', 'proxy']),
  /** The flow. */
  target: z.string().optional(),
  objectParams: z
    .object({
      /** By default, `target`. */
      object: NameSchema.optional(),
      operation: z.enum(['find', 'get', 'create', 'update', 'delete']).optional(),
      /** The only fields that it reads or writes. */
      fields: z.array(NameSchema).min(1).optional(),
      /** The only records that it reads. */
      filter: JsonSchema.optional(),
    })
    .optional(),
  /** With `false`, anyone may call it. */
  authRequired: z.boolean().optional(),
  ...presentationKeys('label', 'summary'),
});

export type EndpointDefinition = z.infer<typeof EndpointSchema>;
