import { z } from 'zod';
import type { Route } from './route.js';
import { COMMITTED, ItemKeySchema, WRITE } from './write-route.js';

const LegacyItemsSchema = z.object({
  items: z.array(
    ItemKeySchema.extend({
      id: z.string(),
      organizationId: z.string(),
      packageId: z.string().nullable(),
      state: z.enum(['active', 'draft']),
    }),
  ),
});

const ENDS_ROWS = {
  ...WRITE,
  method: 'POST',
  access: 'operator',
  scope: 'never',
  body: z.object({ ids: z.array(z.string()).min(1) }),
  response: LegacyItemsSchema.extend(COMMITTED),
} as const;

/** The routes for what protocol 17 left behind. */
export const LEGACY_ROUTES = {
  migrateStoredMetadata: {
    ...WRITE,
    method: 'POST',
    path: '/meta/_migrate-stored',
    summary: "Finds stored items in an older protocol's form, and with `apply` rewrites them.",
    body: z.object({ apply: z.boolean().optional(), types: z.array(z.string()).optional() }),
    response: z.object({
      ...COMMITTED,
      scanned: z.int(),
      rows: z.array(
        ItemKeySchema.extend({
          outcome: z.enum(['canonical', 'pending', 'rewritten', 'skipped', 'failed']),
          reason: z.string().optional(),
        }),
      ),
    }),
  },
  listLegacy: {
    method: 'GET',
    path: '/meta/_legacy',
    summary: "Lists organizations' own copies of items.",
    access: 'operator',
    scope: 'never',
    response: LegacyItemsSchema,
  },
  promoteLegacy: {
    ...ENDS_ROWS,
    path: '/meta/_legacy/promote',
    summary: "Makes legacy rows the environment's items.",
  },
  dropLegacy: { ...ENDS_ROWS, path: '/meta/_legacy/drop', summary: 'Deletes legacy rows.' },
} as const satisfies Record<string, Route>;
