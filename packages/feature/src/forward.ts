import type { RouteId } from '@objectsmith/spec';

/** A request that a handler makes of another route. */
export interface ForwardedRequest {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  ifMatch?: string | undefined;
  idempotencyKey?: string | undefined;
}

/**
 * Calls a route of the ledger with the credentials of the request at hand. It is admitted, counted, checked and logged
 * as if it had come over HTTP. The answer comes without its `{success, data}`, and a refusal is thrown.
 */
export type Forward = (
  id: RouteId,
  request: ForwardedRequest,
) => Promise<{ answer: unknown; changeId: string | undefined }>;
