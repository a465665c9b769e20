import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { DottedNameSchema, OwnNameSchema } from './names.js';

const LockSchema = z.enum(['none', 'no-overlay', 'no-delete', 'full']);

/** The keys that items of every type share. */
export const ITEM_KEYS = {
  name: OwnNameSchema,
  label: z.string().optional(),
  description: z.string().optional(),
  _lock: LockSchema.optional(),
};

/** An item that is kept and served as written. */
export const StoredItemSchema = z.looseObject({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  label: JsonSchema.optional(),
});

/** An older item may hold any value here. It has to stay readable, so the checks refuse that, and not the schema. */
export function setting<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** A key by which protocol 17 protects data, and this runtime does not. Ignoring it would not be safe. */
export function unsupportedProtection(instead: string): z.ZodOptional<typeof JsonSchema> {
  const isOff = (value: unknown): boolean =>
    value === false || (Array.isArray(value) && value.length === 0);
  return JsonSchema.refine(isOff, `This protection is not supported. ${instead}`).optional();
}

/** Keys that mean something to a user interface and nothing to the runtime. */
export function presentationKeys<const Key extends string>(
  ...keys: Key[]
): Record<Key, z.ZodOptional<typeof JsonSchema>> {
  const entries = keys.map((key) => [key, JsonSchema.optional()]);
  return Object.fromEntries(entries) as Record<Key, z.ZodOptional<typeof JsonSchema>>;
}
