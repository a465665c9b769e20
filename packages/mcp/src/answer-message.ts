import {
  createMcpHandler,
  isLegacyRequest,
  PARSE_ERROR,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { isRefusal } from '@objectsmith/core';
import { parseBody, type CoreParts, type RouteRequest } from '@objectsmith/feature';
import { API_ROOT, ROUTES } from '@objectsmith/spec';
import { createServer } from './create-server.js';
import { refusal } from './refusal.js';

/** Answers one MCP message, with a server that lives for that message alone. */
export async function answerMessage(
  parts: CoreParts,
  request: RouteRequest<'mcp'>,
  version: string,
): Promise<Response> {
  const { body = Buffer.alloc(0), headers } = request.raw;
  let parsedBody: unknown;
  try {
    // A number with more digits than JavaScript holds reaches its tool as text, so that none is lost.
    parsedBody = parseBody(body as Buffer, 'application/json', 'text');
  } catch (error) {
    if (isRefusal(error)) return refusal(400, error.message, PARSE_ERROR);
    throw error;
  }
  if (Array.isArray(parsedBody)) return refusal(400, 'Send each message in a request of its own.');

  const message = new Request(parts.baseUrl() + API_ROOT + ROUTES.mcp.path, {
    method: 'POST',
    headers: Object.entries(headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
  });
  const server = createServer(parts, request, version);
  if (!(await isLegacyRequest(message, parsedBody))) {
    return createMcpHandler(() => server, { legacy: 'reject' }).fetch(message, { parsedBody });
  }
  // The library's own way to serve the protocols of 2025 answers in a stream of one event.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(message, { parsedBody });
}
