import type { IncomingHttpHeaders } from 'node:http';
import { ObjectsmithError } from '@objectsmith/core';
import type { Answer } from './answer.js';
import { checkOrigin } from './credentials.js';

/**
 * What MCP asks of a server before it reads a message. A page may call only from a listed origin. One that matches the
 * `Host` header is not enough, since a name that is rebound to this server has such an origin.
 */
export function admitMcpClient(
  { origin }: IncomingHttpHeaders,
  trusted: readonly string[],
  inCookie: boolean,
): void {
  checkOrigin({ origin }, trusted, false);
  if (!inCookie) return;
  throw new ObjectsmithError(
    'UNAUTHENTICATED',
    'MCP takes no cookie. Send an API key as "Authorization: Bearer …".',
  );
}

/** A response of the MCP library, as it is. */
export async function mcpAnswer(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const body = Buffer.from(await response.arrayBuffer());
  return { status, body, headers: Object.fromEntries(headers) };
}
