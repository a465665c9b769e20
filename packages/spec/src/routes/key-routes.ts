import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { KeyScopeSchema, KeyTermsSchema } from '../schemas/key-scope.js';
import { FlagSchema, StorableTextSchema, type Route } from './route.js';

const KeySchema = KeyTermsSchema.extend({
  user_id: z.string(),
  prefix: z.string(),
  expires_at: z.string().nullable(),
  created_at: z.string(),
});

const NEW_KEY = {
  name: StorableTextSchema.trim().min(1).max(200),
  /** Without these, the key can do all that its user can. */
  scopes: z.array(KeyScopeSchema).min(1, 'Name at least one scope').optional(),
  /** The only objects whose records it reaches. */
  objects: z.array(z.string()).min(1, 'Name at least one object').max(LIMITS.records).optional(),
  expires_at: z.iso.datetime({ offset: true }).nullish(),
};

const NewKeySchema = z
  .looseObject(NEW_KEY)
  // To pass over a misspelt limit would make a wider key than was asked for.
  .refine(
    (body) => Object.keys(body).every((key) => key in NEW_KEY || !/scope|object|expir/i.test(key)),
    'A key is limited by "scopes", "objects" and "expires_at". Check their spelling',
  )
  .refine(
    ({ scopes, objects }) => !objects || scopes?.some((scope) => scope.startsWith('records:')),
    '"objects" limits records, so it takes the scope "records:read" or "records:write"',
  );

export const KEY_ROUTES = {
  createKey: {
    method: 'POST',
    path: '/keys',
    summary: 'Makes an API key for the caller in the active organization. It is shown once.',
    access: 'user',
    scope: 'never',
    body: NewKeySchema,
    // A repeated request may get an answer that was given before keys had limits.
    response: KeySchema.partial({ scopes: true, objects: true, user_id: true }).extend({
      key: z.string(),
    }),
    wrapped: true,
    status: 201,
  },
  listKeys: {
    method: 'GET',
    path: '/keys',
    summary:
      "Lists the caller's API keys in the active organization or, with `all`, for someone who manages members, everyone's.",
    access: 'user',
    scope: 'never',
    query: z.object({ all: FlagSchema.optional() }),
    response: z.object({ keys: z.array(KeySchema) }),
    wrapped: true,
  },
  deleteKey: {
    method: 'DELETE',
    path: '/keys/:id',
    summary:
      "Revokes an API key: one of the caller's own, or that of a member whom they could remove.",
    access: 'user',
    scope: 'never',
    response: z.object({ id: z.string() }),
    wrapped: true,
  },
} as const satisfies Record<string, Route>;
