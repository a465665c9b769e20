import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { CleanupsSchema, UninstallOptionsSchema } from './package-routes.js';
import { FlagSchema, type Route } from './route.js';
import { COMMITTED, WRITE } from './write-route.js';

const SHARED = { wrapped: true, deniedAs: 'FORBIDDEN' } as const;

export const MARKETPLACE_ROUTES = {
  installPackage: {
    ...WRITE,
    ...SHARED,
    method: 'POST',
    path: '/marketplace/install-local',
    summary:
      'Installs or upgrades a package from its `manifest`, or from npm by `packageId`; with `manifests`, several at once.',
    body: z.object({
      manifest: JsonObjectSchema.optional(),
      manifests: z.array(JsonObjectSchema).min(1).optional(),
      /** An npm name. */
      packageId: z.string().optional(),
      /** An npm range or tag. */
      versionId: z.string().optional(),
      withSampleData: FlagSchema.optional(),
    }),
    response: z.object({
      ...COMMITTED,
      manifestId: z.string(),
      version: z.string(),
      upgradedFrom: z.string().nullable(),
      /** How many seed records were written. */
      seeded: z.int(),
    }),
    takesManifest: true,
  },
  listInstalled: {
    ...SHARED,
    method: 'GET',
    path: '/marketplace/install-local',
    summary: 'Lists the installed packages.',
    access: ['studio.access', 'manage_metadata'],
    scope: 'metadata:read',
    response: z.object({
      items: z.array(
        z.object({
          manifestId: z.string(),
          version: z.string(),
          installedAt: z.string(),
          installedBy: z.string().nullable(),
        }),
      ),
      total: z.int(),
    }),
  },
  uninstallPackage: {
    ...WRITE,
    ...SHARED,
    method: 'DELETE',
    path: '/marketplace/install-local/:id',
    summary: 'Uninstalls an installed package from the whole environment.',
    query: UninstallOptionsSchema,
    response: z.object({ ...COMMITTED, manifestId: z.string(), cleanups: CleanupsSchema }),
  },
} as const satisfies Record<string, Route>;
