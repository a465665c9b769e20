import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { RegionSchema } from './flow.js';
import { NameSchema } from './names.js';
import { RetryPolicySchema } from './retry-policy.js';
import { VariableNameSchema } from './variable-name.js';

const EACH = {
  collection: z.union([z.string(), z.array(JsonSchema)]),
  /** The default is `item`. */
  iteratorVariable: VariableNameSchema.optional(),
  indexVariable: VariableNameSchema.optional(),
  /** A longer list fails the node before its first round. */
  maxIterations: z.int().min(1).optional(),
};

export const LoopConfigSchema = z
  .object({
    ...EACH,
    collection: EACH.collection.optional(),
    /** Without one, the run passes through. */
    body: RegionSchema.optional(),
  })
  .refine(({ body, collection }) => !body || collection !== undefined, {
    path: ['collection'],
    error: 'A loop needs a "collection"',
  });

export const MapConfigSchema = z.object({
  ...EACH,
  flowName: NameSchema,
  /** The object whose records, or their ids, the collection holds. */
  itemObject: NameSchema.optional(),
  input: JsonObjectSchema.optional(),
  outputVariable: VariableNameSchema.optional(),
});

export const TryCatchConfigSchema = z.object({
  try: RegionSchema,
  /** Without one, the last failure is the node's own. */
  catch: RegionSchema.optional(),
  /** The default is `error`. A `$` in front, as protocol 17 writes it, is no part of the name. */
  errorVariable: z
    .string()
    .refine(
      (name) => VariableNameSchema.safeParse(name.replace(/^\$/, '')).success,
      'A variable is named with letters, digits and "_", and not "record", "previous", "current_user" or "vars"',
    )
    .optional(),
  retry: RetryPolicySchema.optional(),
});
