import { z } from 'zod';
import type { JsonObject } from '../json.js';
import { BodySchema } from './body.js';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS } from './item.js';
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
  condition: ExpressionSchema.optional(),
  body: BodySchema,
  /** Whose permissions its calls have. The default is `inherit`: the writer's, even if that is the system. */
  runAs: z.enum(['inherit', 'user', 'system']).optional(),
  /** An after-hook then runs once its write has committed, and does not hold that up. */
  async: z.boolean().optional(),
  /** With `log`, a hook that fails is taken back, and its write goes on. */
  onError: z.enum(['abort', 'log']).optional(),
  retryPolicy: z
    .object({
      maxRetries: z.int().min(0).max(20).optional(),
      backoffMs: z.int().min(0).max(3_600_000).optional(),
    })
    .optional(),
});

export type HookDefinition = z.infer<typeof HookSchema>;

/** A hook's `retryPolicy` with its defaults, if it has one. */
export function retryRuleOf({
  retryPolicy,
}: HookDefinition): { maxRetries: number; backoffMs: number } | undefined {
  return retryPolicy && { maxRetries: 3, backoffMs: 1000, ...retryPolicy };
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
}

type HookHandler = (context: HookContext & { records: HookRecords }) => void | Promise<void>;

/** A hook in an app's config. */
export const ConfigHookSchema = z.strictObject({
  ...PLACE,
  name: z.string().optional(),
  handler: z.custom<HookHandler>((value) => typeof value === 'function', 'Expected a function'),
});

export type ConfigHook = z.infer<typeof ConfigHookSchema>;
