import { z } from 'zod';
import { JsonSchema, JsonObjectSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import {
  ChangePlanSchema,
  ChangeSchema,
  HistoryEntrySchema,
  LiveEventSchema,
  RecordActionSchema,
} from '../schemas/change.js';
import { BY_KEY } from '../schemas/key-scope.js';
import { TimeZoneSchema } from '../schemas/time-zone.js';
import { CountSchema, FlagSchema, StorableTextSchema, SuccessSchema, type Route } from './route.js';

const PagingSchema = z.strictObject({
  top: CountSchema.refine(
    (top) => top >= 1 && top <= LIMITS.records,
    `A page holds 1 to ${LIMITS.records}`,
  ).optional(),
  cursor: StorableTextSchema.optional(),
});

const PageSchema = z.object({ hasMore: z.boolean(), nextCursor: z.string().nullable() });

/** They may stand in the query or in the body. */
const GoBackSchema = z.strictObject({
  dryRun: FlagSchema.optional(),
  force: FlagSchema.optional(),
  digest: z.string().optional(),
});

export type GoBackOptions = z.infer<typeof GoBackSchema>;

const GoneBackSchema = z.object({
  /** Null where there was nothing to do. */
  changeId: z.string().nullable(),
  plan: ChangePlanSchema,
});

const GOES_BACK = {
  method: 'POST',
  access: 'user',
  scope: 'records:both',
  receipt: 'own',
  query: GoBackSchema,
  body: GoBackSchema,
  response: GoneBackSchema,
  plan: ChangePlanSchema,
} as const;

export const HISTORY_ROUTES = {
  recordHistory: {
    method: 'GET',
    path: '/data/:object/:id/history',
    summary: "Lists a record's writes, newest first.",
    access: 'user',
    scope: 'records:read',
    query: PagingSchema,
    response: PageSchema.extend({ entries: z.array(HistoryEntrySchema) }),
  },
  listChanges: {
    method: 'GET',
    path: '/changes',
    summary: "Lists an organization's changes to records, newest first. A member gets their own.",
    access: 'user',
    scope: 'records:read',
    query: PagingSchema.extend({
      userId: StorableTextSchema.optional(),
      keyId: StorableTextSchema.optional(),
      object: z.string().optional(),
      from: z.string().optional(),
      to: z.string().optional(),
    }),
    response: PageSchema.extend({
      changes: z.array(ChangeSchema),
      /** The earliest moment that the history covers. */
      since: z.string(),
    }),
  },
  getChange: {
    method: 'GET',
    path: '/changes/:id',
    summary: 'Gives a change, with the first of the records that it wrote.',
    access: 'user',
    scope: 'records:read',
    response: z.object({
      change: ChangeSchema,
      records: z.array(
        z.object({ object: z.string(), id: z.string(), action: RecordActionSchema }),
      ),
    }),
  },
  undoChange: {
    ...GOES_BACK,
    path: '/changes/:id/undo',
    summary: 'Takes back a change. Later edits of other fields stay.',
  },
  rewindChanges: {
    ...GOES_BACK,
    path: '/changes/rewind',
    access: ['manage_org_users'],
    scope: 'records:all',
    summary: "Returns the records of an admin's organization to a moment. It takes `force`.",
    body: GoBackSchema.extend({
      to: z.string(),
      objects: z.array(z.string()).min(1).max(LIMITS.filterConditions).optional(),
    }),
  },
  undoKeyChanges: {
    ...GOES_BACK,
    path: '/keys/:id/undo',
    scope: 'records:all',
    summary:
      'Takes back all that an API key has done to records, from `since` on. Later edits of other fields stay.',
    body: GoBackSchema.extend({ since: z.string().optional() }),
  },
  listTrash: {
    method: 'GET',
    path: '/trash/:object',
    summary: 'Lists deleted records, the last one first.',
    access: 'user',
    scope: 'records:read',
    query: PagingSchema,
    response: PageSchema.extend({
      object: z.string(),
      records: z.array(
        z
          .object({
            id: z.string(),
            _deleted: z.object({
              at: z.string(),
              userId: z.string().nullable(),
              ...BY_KEY,
              changeId: z.string(),
            }),
          })
          .catchall(JsonSchema),
      ),
    }),
  },
  restoreRecord: {
    ...GOES_BACK,
    path: '/trash/:object/:id/restore',
    summary: 'Brings back a deleted record, with what went with it and the lookups that it left.',
    response: GoneBackSchema.extend({
      object: z.string(),
      id: z.string(),
      record: JsonObjectSchema,
    }),
  },
  eraseRecord: {
    method: 'DELETE',
    path: '/trash/:object/:id',
    summary: 'Erases a deleted record, what went with it, and their history, for good.',
    access: 'user',
    scope: 'never',
    receipt: 'own',
    query: z.strictObject({ dryRun: FlagSchema.optional() }),
    response: SuccessSchema.extend({ object: z.string(), id: z.string(), erased: z.int() }),
  },
  realtime: {
    method: 'GET',
    path: '/realtime',
    summary: 'Streams the changes to the records of some objects, as server-sent events.',
    access: 'user',
    scope: 'records:read',
    query: z.strictObject({
      /** One name, or several with commas between them. */
      object: z.string(),
      filter: z.string().optional(),
      timeZone: TimeZoneSchema.optional(),
      select: z.string().optional(),
    }),
    givesEvents: true,
    response: LiveEventSchema,
  },
} as const satisfies Record<string, Route>;
