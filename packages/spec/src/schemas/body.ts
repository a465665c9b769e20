import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { QuerySchema } from './query.js';

const BodyCapabilitySchema = z.enum([
  'api.read',
  'api.write',
  'api.transaction',
  'log',
  'crypto.uuid',
]);

export type BodyCapability = z.infer<typeof BodyCapabilitySchema>;

/** Code that a package carries. It runs in a sandbox, and reaches what its capabilities open. */
export const BodySchema = z.object({
  language: z.literal('js'),
  source: z.string(),
  capabilities: z.array(BodyCapabilitySchema).optional(),
  /** How long its own code may run. Waiting for a call does not count. */
  timeoutMs: z.int().positive().optional(),
  memoryMb: z.int().positive().optional(),
});

export type Body = z.infer<typeof BodySchema>;

const FindSchema = QuerySchema.pick({ where: true, fields: true, orderBy: true, offset: true });

/** The options of the calls of `ctx.api.object(name)`. They are strict: a misspelt `where` must not match all. */
export const BODY_CALL_OPTIONS = {
  find: FindSchema.extend({ limit: QuerySchema.shape.limit }),
  findOne: FindSchema,
  count: QuerySchema.pick({ where: true }),
  aggregate: QuerySchema.pick({
    where: true,
    groupBy: true,
    aggregations: true,
    orderBy: true,
    limit: true,
    offset: true,
  }),
  write: z.strictObject({ where: JsonSchema.optional(), multi: z.boolean().optional() }),
};
