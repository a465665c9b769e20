import { ObjectsmithError } from '@objectsmith/core';
import type { Knock } from '@objectsmith/feature';
import { MCP_ROUTES, type RouteId } from '@objectsmith/spec';

/**
 * What MCP asks of a server before it reads a message. A page may call only from a listed origin. One that matches the
 * `Host` header is not enough, since a name that is rebound to this server has such an origin.
 */
export function admitClient(route: RouteId, { origin, trustedOrigins, inCookie }: Knock): void {
  if (!Object.hasOwn(MCP_ROUTES, route)) return;
  if (origin !== undefined && !trustedOrigins.includes(origin)) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `The origin ${origin} is not trusted. List it in OS_CORS_ORIGINS.`,
    );
  }
  if (inCookie) {
    throw new ObjectsmithError(
      'UNAUTHENTICATED',
      'MCP takes no cookie. Send an API key as "Authorization: Bearer …".',
    );
  }
}
