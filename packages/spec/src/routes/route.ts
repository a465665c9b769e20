import { z } from 'zod';
import type { BuiltInCapability } from '../schemas/catalog.js';
import type { RouteScope } from './route-scope.js';

/** Every route's path is below this one. */
export const API_ROOT = '/api/v1';

/** Who may call a route: anyone, anyone signed in, the operator, or holders of any listed capability. */
export type RouteAccess = 'public' | 'user' | 'operator' | readonly BuiltInCapability[];

/** One row of the route ledger. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  access: RouteAccess;
  /** What it takes of an API key that has scopes, beyond `access`. */
  scope: RouteScope;
  /** A feature may open some of its addresses to all. The handler then gets no caller. */
  mayBeOpen?: true;
  /** It also answers at its bare path, outside the API's root, unless a host has a route there. */
  alsoAtRoot?: true;
  /** The last parameter, `:path`, is the rest of the address, with its slashes. */
  takesRest?: true;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The answer; for a wrapped route, what is in `data`. */
  response: z.ZodType;
  /** The answer comes as `{success: true, data}`. */
  wrapped?: true;
  /** The status of success, when it is not 200. */
  status?: 201 | 202 | 204 | 302;
  /** The route changes metadata: the write path admits it, and it takes `dryRun`. */
  writesMetadata?: true;
  /** What `dryRun` answers, for a route that takes it and changes no metadata. */
  plan?: z.ZodType;
  /**
   * What an `Idempotency-Key` does, where the dispatcher does not see to it. With `own`, the handler stores the
   * receipt in the write's transaction. With `none` the key is ignored, since a repeat does no harm or has its own guard.
   */
  receipt?: 'own' | 'none';
  /** The code of this route's refusals in place of `PERMISSION_DENIED`. */
  deniedAs?: 'FORBIDDEN';
  /** The body may be as large as a manifest. */
  takesManifest?: true;
  /** The body may be a file in place of JSON, and the handler then gets it unread. With `only` it always is. */
  takesFile?: true | 'only';
  /** The answer is no JSON: a stored file, a redirect to one, or plain text. */
  givesBytes?: true;
  /** The answer is a file of records. */
  givesFile?: true;
  /** The answer is a stream of server-sent events, each with a `response` as its data. */
  givesEvents?: true;
  /**
   * A feature speaks a protocol of its own here. Its `Admission.knock` is asked first, and its handler gets the body's
   * bytes and `forward`, and gives a `Response` that is sent as it is.
   */
  ownProtocol?: true;
  /** The body's bytes are signed, so the handler gets them before they are parsed. */
  signed?: true;
}

/** A boolean, or its spelling in a query string. */
export const FlagSchema = z.union([z.boolean(), z.stringbool()], 'Expected true or false');

/** A whole number from zero up, or its spelling in a query string. */
export const CountSchema = z.union(
  [
    z.int().min(0),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ],
  'Expected a whole number, zero or more',
);

export const SuccessSchema = z.object({ success: z.literal(true) });

export const ErrorAnswerSchema = z.object({
  success: z.literal(false),
  error: z.object({
    code: z.string(),
    message: z.string(),
    httpStatus: z.int(),
    details: z.record(z.string(), z.unknown()).optional(),
  }),
});

export type ErrorAnswer = z.infer<typeof ErrorAnswerSchema>;

/** Text that every database stores as it is. PostgreSQL has no room for NUL. */
export const StorableTextSchema = z
  .string()
  .refine((text) => !text.includes('\0'), 'Text cannot hold a NUL character');
