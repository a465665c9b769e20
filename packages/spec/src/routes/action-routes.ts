import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { StorableTextSchema, type Route } from './route.js';

export const RecordIdsSchema = z.array(StorableTextSchema).max(LIMITS.records);

const OfferStateSchema = z.enum(['enabled', 'disabled', 'hidden']);

export type OfferState = z.infer<typeof OfferStateSchema>;

const ActionOfferSchema = z.object({
  name: z.string(),
  /** Its params as the definitions of fields, each with its `name`. */
  params: z.array(JsonObjectSchema),
  /** It is written for `_selectedIds`. */
  takesSelection: z.boolean(),
  /** Its conditions read the record, so it cannot run without one. */
  needsRecord: z.boolean(),
  /** How it stands without a record. */
  state: OfferStateSchema,
  /** How it stands for each of the records that the caller may read, by id. */
  records: z.record(z.string(), OfferStateSchema),
});

/** An action as one caller may use it. */
export type ActionOffer = z.infer<typeof ActionOfferSchema>;

const ENDPOINT = {
  path: '/apps/:path',
  takesRest: true,
  access: 'user',
  scope: 'records:read',
  mayBeOpen: true,
  response: JsonSchema,
  wrapped: true,
} as const;

const WRITING = {
  ...ENDPOINT,
  scope: 'records:both',
  receipt: 'own',
  body: JsonObjectSchema,
} as const;

export const ACTION_ROUTES = {
  listActions: {
    method: 'POST',
    path: '/actions/:object',
    summary: "Says which of an object's actions the caller is offered, for each of some records.",
    access: 'user',
    scope: 'records:read',
    receipt: 'none',
    body: z.object({ recordIds: RecordIdsSchema.optional() }),
    response: z.object({ actions: z.array(ActionOfferSchema) }),
  },
  invokeAction: {
    method: 'POST',
    path: '/actions/:object/:name',
    summary: 'Runs an action. For one without an object, `object` is `global`.',
    access: 'user',
    scope: 'records:both',
    receipt: 'own',
    body: z.object({
      recordId: StorableTextSchema.nullish(),
      /** Runs a script once for each of these, as one change. */
      recordIds: RecordIdsSchema.min(1).max(LIMITS.actionRuns).optional(),
      params: JsonObjectSchema.optional(),
    }),
    response: JsonSchema,
    wrapped: true,
  },
} as const satisfies Record<string, Route>;

/** What is below `/apps` belongs to the `api` items, so no item can get in the way of another route. */
export const ENDPOINT_ROUTES = {
  getEndpoint: { ...ENDPOINT, method: 'GET', summary: "Calls an app's own `GET` endpoint." },
  postEndpoint: { ...WRITING, method: 'POST', summary: "Calls an app's own `POST` endpoint." },
  putEndpoint: { ...WRITING, method: 'PUT', summary: "Calls an app's own `PUT` endpoint." },
  patchEndpoint: { ...WRITING, method: 'PATCH', summary: "Calls an app's own `PATCH` endpoint." },
  deleteEndpoint: {
    ...WRITING,
    method: 'DELETE',
    summary: "Calls an app's own `DELETE` endpoint.",
  },
} as const satisfies Record<string, Route>;
