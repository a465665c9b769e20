import type { CoreParts, RouteRequest } from '@objectsmith/feature';

/** What the answer to one message may draw on. */
export interface Exchange extends Pick<RouteRequest<'mcp'>, 'caller' | 'forward'> {
  parts: CoreParts;
  /** From the request's `Idempotency-Key`. A tool's own argument goes before it. */
  sentKey: string | undefined;
}
