import { z } from 'zod';
import { ChangeProgressSchema } from '../schemas/change-progress.js';
import { JsonObjectSchema } from '../json.js';
import { BY_KEY } from '../schemas/key-scope.js';
import { DifferenceSchema } from '../schemas/plan.js';
import { CountSchema, FlagSchema, type Route, SuccessSchema } from './route.js';
import {
  ItemKeySchema,
  LimitSchema,
  MessageSchema,
  WRITE,
  WriteOptionsSchema,
  WrittenSchema,
} from './write-route.js';

const AUTHORS = ['manage_metadata'] as const;
const StateSchema = z.enum(['active', 'draft']);
const VersionedSchema = WrittenSchema.extend({ version: z.string(), seq: z.int() });

export const METADATA_ROUTES = {
  listMetaTypes: {
    method: 'GET',
    path: '/meta',
    summary: 'Lists the metadata types with their JSON Schemas.',
    access: 'user',
    scope: 'metadata:read',
    response: z.object({
      types: z.array(z.string()),
      entries: z.array(
        z.object({
          type: z.string(),
          label: z.string(),
          schema: z.record(z.string(), z.unknown()),
          allowRuntimeCreate: z.boolean(),
          allowOverlay: z.boolean(),
        }),
      ),
    }),
  },
  listDrafts: {
    method: 'GET',
    path: '/meta/_drafts',
    summary: 'Lists the drafts that wait to be published.',
    access: AUTHORS,
    scope: 'metadata:read',
    query: z.object({ packageId: z.string().optional(), type: z.string().optional() }),
    response: z.object({
      drafts: z.array(
        ItemKeySchema.extend({
          packageId: z.string().nullable(),
          updatedAt: z.string(),
          updatedBy: z.string().nullable(),
          ...BY_KEY,
        }),
      ),
    }),
  },
  listRetired: {
    method: 'GET',
    path: '/meta/_retired',
    summary: 'Lists the tables and columns that are hidden and kept.',
    access: 'operator',
    scope: 'metadata:read',
    response: z.object({
      items: z.array(
        z.object({
          id: z.string(),
          object: z.string(),
          field: z.string().optional(),
          /** The type of the values in a column. */
          type: z.string().optional(),
          /** A `converted` column is what a field had before its type changed. */
          reason: z.enum(['removed', 'converted']),
          rows: z.int(),
          retiredAt: z.string(),
        }),
      ),
    }),
  },
  purgeRetired: {
    ...WRITE,
    method: 'POST',
    path: '/meta/_retired/purge',
    summary: 'Destroys retired storage for good.',
    access: 'operator',
    scope: 'never',
    body: z.object({ ids: z.array(z.string()).min(1) }),
    response: z.object({ purged: z.int() }),
  },
  getRunningChange: {
    method: 'GET',
    path: '/meta/_running',
    summary: 'Says how far the change that is moving records has come, if there is one.',
    access: ['manage_metadata'],
    scope: 'metadata:read',
    response: z.object({
      change: ChangeProgressSchema.extend({
        id: z.string(),
        message: z.string(),
        actor: z.string().nullable(),
        startedAt: z.string(),
      }).nullable(),
    }),
  },
  cancelRunningChange: {
    method: 'DELETE',
    path: '/meta/_running/:id',
    summary: 'Cancels a change that has not landed yet. Its own request is then refused.',
    access: ['manage_metadata'],
    scope: 'metadata:publish',
    receipt: 'none',
    response: SuccessSchema,
  },
  listMetaItems: {
    method: 'GET',
    path: '/meta/:type',
    summary: 'Lists the published items of a type that the caller may use.',
    access: 'user',
    scope: 'metadata:read',
    query: z.object({
      package: z.string().optional(),
      /** Gives their texts in the language of `Accept-Language`. Such items are for showing, not for saving. */
      translated: FlagSchema.optional(),
    }),
    response: z.object({ type: z.string(), items: z.array(JsonObjectSchema) }),
  },
  getMetaItem: {
    method: 'GET',
    path: '/meta/:type/:name',
    summary: 'Reads an item or its draft. The `ETag` is its version.',
    access: 'user',
    scope: 'metadata:read',
    query: z.object({ state: StateSchema.optional() }),
    response: ItemKeySchema.extend({ item: JsonObjectSchema, version: z.string() }),
  },
  getPublishedItem: {
    method: 'GET',
    path: '/meta/:type/:name/published',
    summary: 'Reads a published item, with nothing around it.',
    access: 'user',
    scope: 'metadata:read',
    response: JsonObjectSchema,
  },
  saveMetaItem: {
    ...WRITE,
    method: 'PUT',
    path: '/meta/:type/:name',
    summary: 'Publishes an item, or with `mode=draft` saves a draft of it.',
    query: WriteOptionsSchema.extend({
      package: z.string().optional(),
      mode: z.enum(['draft', 'publish']).optional(),
      /** Refuses the save if the name has an item or a draft. */
      ifAbsent: FlagSchema.optional(),
      /** Merges a draft with what has been published since it began, and says whose side stays where they overlap. */
      keep: z.enum(['mine', 'theirs']).optional(),
    }),
    body: JsonObjectSchema,
    response: VersionedSchema.extend({ state: StateSchema }),
  },
  deleteMetaItem: {
    ...WRITE,
    method: 'DELETE',
    path: '/meta/:type/:name',
    summary: 'Deletes an item, its overlay or its draft.',
    query: WriteOptionsSchema.extend({ state: StateSchema.optional() }),
    response: WrittenSchema.extend({ reset: z.boolean() }),
  },
  publishMetaItem: {
    ...WRITE,
    method: 'POST',
    path: '/meta/:type/:name/publish',
    summary: "Publishes an item's draft.",
    body: MessageSchema,
    response: VersionedSchema,
  },
  rollbackMetaItem: {
    ...WRITE,
    method: 'POST',
    path: '/meta/:type/:name/rollback',
    summary: 'Publishes an earlier version of an item again, with its data.',
    body: MessageSchema.extend({ toVersion: CountSchema }),
    response: WrittenSchema.extend({ version: z.string(), restoredFromVersion: z.int() }),
  },
  getMetaHistory: {
    method: 'GET',
    path: '/meta/:type/:name/history',
    summary: "Lists an item's published versions, oldest first.",
    access: AUTHORS,
    scope: 'metadata:read',
    query: LimitSchema.extend({ sinceSeq: CountSchema.optional() }),
    response: z.object({
      events: z.array(
        z.object({
          seq: z.int(),
          op: z.enum(['create', 'update', 'delete']),
          version: z.int(),
          hash: z.string().nullable(),
          actor: z.string().nullable(),
          ...BY_KEY,
          message: z.string().nullable(),
          ts: z.string(),
          commitId: z.string(),
        }),
      ),
    }),
  },
  auditMetaItem: {
    method: 'GET',
    path: '/meta/:type/:name/audit',
    summary: 'Lists attempts to change an item, refused ones too, newest first.',
    access: AUTHORS,
    scope: 'metadata:read',
    query: LimitSchema,
    response: z.object({
      events: z.array(
        z.object({
          occurredAt: z.string(),
          actor: z.string().nullable(),
          ...BY_KEY,
          operation: z.string(),
          outcome: z.enum(['allowed', 'denied', 'forced']),
          code: z.string().nullable(),
          note: z.string().nullable(),
        }),
      ),
    }),
  },
  diffMetaItem: {
    method: 'GET',
    path: '/meta/:type/:name/diff',
    summary: 'Compares two versions of an item; by default the last two.',
    access: AUTHORS,
    scope: 'metadata:read',
    query: z.object({ from: CountSchema.optional(), to: CountSchema.optional() }),
    response: z.object({
      fromVersion: z.int(),
      toVersion: z.int(),
      added: z.array(DifferenceSchema),
      removed: z.array(DifferenceSchema),
      changed: z.array(DifferenceSchema),
    }),
  },
  getMetaReferences: {
    method: 'GET',
    path: '/meta/:type/:name/references',
    summary: 'Lists the places in other items that name this one.',
    access: AUTHORS,
    scope: 'metadata:read',
    response: z.object({ references: z.array(ItemKeySchema.extend({ path: z.string() })) }),
  },
} as const satisfies Record<string, Route>;
