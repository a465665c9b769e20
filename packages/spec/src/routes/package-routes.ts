import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { BY_KEY } from '../schemas/key-scope.js';
import { OwnNameSchema, PackageIdSchema } from '../schemas/names.js';
import { PackageHeaderSchema, PackageSchema } from '../schemas/package.js';
import { ItemActionSchema, PlanSchema } from '../schemas/plan.js';
import { FlagSchema, type Route } from './route.js';
import {
  COMMITTED,
  ItemKeySchema,
  LimitSchema,
  MessageSchema,
  WRITE,
  WriteOptionsSchema,
  WrittenSchema,
} from './write-route.js';

const READS = {
  access: ['studio.access', 'manage_metadata'],
  scope: 'metadata:read',
  wrapped: true,
} as const;
const WRITES = { ...WRITE, wrapped: true } as const;

const ItemsSchema = z.array(ItemKeySchema);
const WrittenPackageSchema = PackageSchema.extend(COMMITTED);

const PublishedSchema = WrittenSchema.extend({
  outcome: z.enum(['published', 'nothing_to_publish']),
  publishedCount: z.int(),
  published: z.array(ItemKeySchema.extend({ version: z.string() })),
});

export const CleanupsSchema = z.array(
  z.object({ name: z.string(), success: z.literal(true), removed: z.int() }),
);

export const UninstallOptionsSchema = WriteOptionsSchema.extend({
  keepData: FlagSchema.optional(),
});

export const PACKAGE_ROUTES = {
  listPackages: {
    ...READS,
    method: 'GET',
    path: '/packages',
    summary: 'Lists the packages.',
    query: z.object({
      status: z.string().optional(),
      enabled: FlagSchema.optional(),
      type: z.string().optional(),
    }),
    response: z.object({ packages: z.array(PackageSchema), total: z.int() }),
  },
  listUninstalled: {
    ...READS,
    method: 'GET',
    path: '/packages/_uninstalled',
    summary:
      'Lists the packages that are gone and have a history, with the time of their last commit.',
    response: z.object({ packages: z.array(z.object({ id: z.string(), removedAt: z.string() })) }),
  },
  getPackage: {
    ...READS,
    method: 'GET',
    path: '/packages/:id',
    summary: 'Reads a package.',
    response: PackageSchema,
  },
  listPackageItems: {
    ...READS,
    method: 'GET',
    path: '/packages/:id/items',
    summary: "Names a package's published items, of every type.",
    response: z.object({
      items: z.array(ItemKeySchema.extend({ label: z.string().optional(), overlaid: z.boolean() })),
    }),
  },
  createPackage: {
    ...WRITES,
    method: 'POST',
    path: '/packages',
    summary:
      'Creates an editable package with the items in its manifest. With `overwrite`, makes an existing one match it.',
    body: MessageSchema.extend({
      manifest: JsonObjectSchema,
      overwrite: z.boolean().optional(),
      enableOnInstall: z.boolean().optional(),
      withSampleData: z.boolean().optional(),
    }),
    response: WrittenPackageSchema,
    status: 201,
    takesManifest: true,
  },
  planBoot: {
    method: 'POST',
    path: '/packages/_boot-plan',
    summary:
      'Gives the plan of a boot whose config lists these `manifests`; with `force`, of a forced one. Nothing is written.',
    access: ['manage_metadata'],
    scope: 'metadata:plan',
    receipt: 'none',
    wrapped: true,
    query: WriteOptionsSchema.pick({ force: true }),
    body: z.object({
      manifests: z.array(JsonObjectSchema),
      withSampleData: z.boolean().optional(),
    }),
    response: z.object({ plan: PlanSchema }),
    takesManifest: true,
  },
  updatePackage: {
    ...WRITES,
    method: 'PATCH',
    path: '/packages/:id',
    summary: "Changes a package's name, version, description or dependencies.",
    body: PackageHeaderSchema.pick({
      name: true,
      version: true,
      description: true,
      dependencies: true,
    }).partial(),
    response: WrittenPackageSchema,
  },
  enablePackage: {
    ...WRITES,
    method: 'PATCH',
    path: '/packages/:id/enable',
    summary: "Serves a disabled package's objects again.",
    response: WrittenPackageSchema,
  },
  disablePackage: {
    ...WRITES,
    method: 'PATCH',
    path: '/packages/:id/disable',
    summary: "Stops serving a package's objects. Its records and grants stay.",
    response: WrittenPackageSchema,
  },
  publishPackageDrafts: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/publish-drafts',
    summary: "Publishes all of a package's drafts as one commit.",
    body: MessageSchema,
    response: PublishedSchema,
  },
  publishPackage: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/publish',
    summary: 'As `publish-drafts`, and marks a package without drafts as published.',
    body: MessageSchema,
    response: PublishedSchema,
  },
  discardPackageDrafts: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/discard-drafts',
    summary: "Deletes all of a package's drafts.",
    scope: 'metadata:draft',
    response: WrittenSchema.extend({ discardedCount: z.int(), discarded: ItemsSchema }),
  },
  revertStoredPackage: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/revert',
    summary: 'Drops the drafts of a package that has been published before.',
    scope: 'metadata:draft',
    response: WrittenSchema,
  },
  listCommits: {
    ...READS,
    method: 'GET',
    path: '/packages/:id/commits',
    summary: "Lists a package's commits, newest first, also after its uninstall.",
    query: LimitSchema.extend({ cursor: z.string().optional() }),
    response: z.object({
      commits: z.array(
        z.object({
          id: z.string(),
          operation: z.enum(['apply', 'revert']),
          message: z.string(),
          actor: z.string().nullable(),
          ...BY_KEY,
          parentCommitId: z.string().nullable(),
          itemCount: z.int(),
          items: z.array(ItemKeySchema.extend({ action: ItemActionSchema })),
          createdAt: z.string(),
        }),
      ),
      hasMore: z.boolean(),
      nextCursor: z.string().optional(),
    }),
  },
  revertCommit: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/commits/:commitId/revert',
    summary: 'Undoes one commit, and keeps the later ones.',
    body: MessageSchema,
    response: WrittenSchema.extend({
      revertedCount: z.int(),
      reverted: ItemsSchema,
      revertCommitId: z.string().optional(),
    }),
  },
  rollbackToPackageCommit: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/rollback',
    summary: 'Returns a package to how it stood after a commit.',
    body: MessageSchema.extend({ commitId: z.string() }),
    response: WrittenSchema.extend({ revertedCommits: z.array(z.string()) }),
  },
  duplicatePackage: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/duplicate',
    summary: 'Makes an editable copy of a package under new names, without records.',
    body: z.object({
      targetPackageId: PackageIdSchema,
      /** By default, the last part of the id. */
      targetNamespace: OwnNameSchema.optional(),
      targetName: z.string().optional(),
    }),
    response: WrittenSchema.extend({
      copiedCount: z.int(),
      copied: ItemsSchema,
      targetPackageId: z.string(),
    }),
  },
  reassignOrphanedMetadata: {
    ...WRITES,
    method: 'POST',
    path: '/packages/:id/adopt-orphans',
    summary: 'Binds the items that have no package to this one.',
    response: WrittenSchema.extend({ reassignedCount: z.int(), reassigned: ItemsSchema }),
  },
  exportPackage: {
    ...READS,
    method: 'GET',
    path: '/packages/:id/export',
    summary: 'Gives a package as a flat manifest.',
    response: JsonObjectSchema,
  },
  deletePackage: {
    ...WRITES,
    method: 'DELETE',
    path: '/packages/:id',
    summary: 'Uninstalls an editable package from the whole environment.',
    query: UninstallOptionsSchema,
    response: WrittenSchema.extend({
      registryRemoved: z.boolean(),
      persisted: z.object({
        deletedCount: z.int(),
        deleted: ItemsSchema,
        cleanups: CleanupsSchema,
      }),
    }),
  },
} as const satisfies Record<string, Route>;
