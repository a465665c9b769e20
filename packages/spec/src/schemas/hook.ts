import { z } from 'zod';
import type { JsonObject } from '../json.js';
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
  body: z.object({
    language: z.literal('js'),
    source: z.string(),
    capabilities: z
      .array(z.never('A body reaches nothing but its record. Use a flow, or a hook in the config'))
      .optional(),
  }),
});

export type HookDefinition = z.infer<typeof HookSchema>;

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
