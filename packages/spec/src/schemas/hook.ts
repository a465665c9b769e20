import { z } from 'zod';
import { ITEM_KEYS } from './item.js';
import { NameSchema } from './names.js';

export const HookSchema = z.object({
  ...ITEM_KEYS,
  object: NameSchema,
  events: z.array(
    z.enum([
      'beforeInsert',
      'beforeUpdate',
      'beforeDelete',
      'afterInsert',
      'afterUpdate',
      'afterDelete',
    ]),
  ),
  priority: z.number().optional(),
  body: z.object({ language: z.literal('js'), source: z.string() }),
});

export type HookDefinition = z.infer<typeof HookSchema>;
