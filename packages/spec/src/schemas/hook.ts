import { z } from 'zod';
import type { JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import { BodySchema } from './body.js';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS, setting } from './item.js';
import { NameSchema } from './names.js';
import type { Query } from './query.js';

const HookEventSchema = z.enum([
  'beforeInsert',
  'beforeUpdate',
  'beforeDelete',
  'afterInsert',
  'afterUpdate',
  'afterDelete',
]);

export type HookEvent = z.infer<typeof HookEventSchema>;

const PLACE = {
  object: NameSchema,
  events: z.array(HookEventSchema),
  /** Lower runs first. The default is 100. */
  priority: z.number().optional(),
};

export const HookSchema = z.object({
  ...ITEM_KEYS,
  ...PLACE,
  /** It runs only for the records for which this holds. */
  condition: ExpressionSchema.optional(),
  body: BodySchema.extend({
    timeoutMs: setting(BodySchema.shape.timeoutMs),
    memoryMb: setting(BodySchema.shape.memoryMb),
  }),
  /** Whose permissions its calls have. The default is `inherit`: the writer's, even if that is the system. */
  runAs: setting(z.enum(['inherit', 'user', 'system'])),
  /** An after-hook then runs once its write has committed, and does not hold that up. */
  async: setting(z.boolean()),
  /** With `log`, a hook that fails is taken back, and its write goes on. */
  onError: setting(z.enum(['abort', 'log'])),
  retryPolicy: setting(
    z.object({ maxRetries: z.int().min(0).optional(), backoffMs: z.int().min(0).optional() }),
  ),
});

export type HookDefinition = z.infer<typeof HookSchema>;

/** A hook's `retryPolicy` with its defaults and within its limits, if it has one. */
export function retryRuleOf({
  retryPolicy,
}: HookDefinition): { maxRetries: number; backoffMs: number } | undefined {
  if (!retryPolicy) return undefined;
  const { maxRetries = 3, backoffMs = 1000 } = retryPolicy;
  return {
    maxRetries: Math.min(maxRetries, LIMITS.hookRetry.maxRetries),
    backoffMs: Math.min(backoffMs, LIMITS.hookRetry.backoffMs),
  };
}

/** What a hook sees of a write. */
export interface HookContext {
  event: HookEvent;
  /** The values being written; for a delete, the id. Changes count in a before-hook. */
  input: JsonObject;
  /** The record before the write. Null for an insert. */
  previous: JsonObject | null;
  /** The record as it was stored. Null in a before-hook, and for a delete. */
  record: JsonObject | null;
  /** Null where no user writes: in a seed, a public form or a system flow. */
  user: JsonObject | null;
}

/** The records of the written record's organization, inside the write's transaction, with every permission. */
export interface HookRecords {
  get(object: string, id: string): Promise<JsonObject>;
  find(object: string, query?: Query): Promise<{ records: JsonObject[] }>;
  create(object: string, data: JsonObject): Promise<{ id: string; record: JsonObject }>;
  update(
    target: { object: string; id: string },
    data: JsonObject,
  ): Promise<{ id: string; record: JsonObject }>;
  delete(target: { object: string; id: string }): Promise<void>;
  /** The stored value of a secret or a password, which reads as a mask everywhere else. */
  readSecret(target: { object: string; id: string }, field: string): Promise<string | null>;
}

type HookHandler = (context: HookContext & { records: HookRecords }) => void | Promise<void>;

/** A hook in an app's config. */
export const ConfigHookSchema = z.strictObject({
  ...PLACE,
  name: z.string().optional(),
  handler: z.custom<HookHandler>((value) => typeof value === 'function', 'Expected a function'),
});

export type ConfigHook = z.infer<typeof ConfigHookSchema>;
