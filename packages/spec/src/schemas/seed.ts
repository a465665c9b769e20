import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { ITEM_KEYS } from './item.js';
import { NameSchema } from './names.js';

export const SeedSchema = z.object({
  ...ITEM_KEYS,
  object: NameSchema,
  /** The fields that identify a record. The default is `name`. */
  externalId: z.union([NameSchema, z.array(NameSchema).min(1)]).optional(),
  /** The default is `upsert`. */
  mode: z.enum(['upsert', 'insert', 'update', 'ignore']).optional(),
  /** Protocol 17's environments. Every environment here counts as `prod`. */
  env: z.array(z.string()).optional(),
  records: z.array(JsonObjectSchema),
});

export type SeedDefinition = z.infer<typeof SeedSchema>;

/** Whether a seed is meant for any environment, and not only for development or tests. */
export function isLoaded(seed: SeedDefinition): boolean {
  return seed.env?.includes('prod') ?? true;
}

/** The fields that identify a seed's records. */
export function seedKeyFields(seed: SeedDefinition): string[] {
  return [seed.externalId ?? 'name'].flat();
}
