import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { ITEM_KEYS } from './item.js';
import { NameSchema } from './names.js';

export const SeedSchema = z.object({
  ...ITEM_KEYS,
  object: NameSchema,
  externalId: z.union([NameSchema, z.array(NameSchema).min(1)]).optional(),
  mode: z.enum(['upsert', 'insert', 'update', 'ignore']).optional(),
  records: z.array(JsonObjectSchema),
});

export type SeedDefinition = z.infer<typeof SeedSchema>;

/** The fields that identify a seed's records. */
export function seedKeyFields(seed: SeedDefinition): string[] {
  return [seed.externalId ?? 'name'].flat();
}
