import {
  createMcpHandler,
  isLegacyRequest,
  PARSE_ERROR,
  WebStandardStreamableHTTPServerTransport,
  type McpServer,
} from '@modelcontextprotocol/server';
import { isRefusal } from '@objectsmith/core';
import { parseBody, type CoreParts, type RouteRequest } from '@objectsmith/feature';
import { API_ROOT, ROUTES } from '@objectsmith/spec';
import { answerBatch } from './answer-batch.js';
import { createServer } from './create-server.js';
import { refusal } from './refusal.js';

/** Answers a request to the MCP endpoint. Each message gets a server that lives for that message alone. */
export async function answerMessage(
  parts: CoreParts,
  { caller, forward, raw: { body = Buffer.alloc(0), headers } }: RouteRequest<'mcp'>,
  version: string,
): Promise<Response> {
  let parsedBody: unknown;
  try {
    // A number with more digits than JavaScript holds reaches its tool as text, so that none is lost.
    parsedBody = parseBody(body as Buffer, 'application/json', 'text');
  } catch (error) {
    if (isRefusal(error)) return refusal(400, error.message, PARSE_ERROR);
    throw error;
  }

  const request = new Request(parts.baseUrl() + API_ROOT + ROUTES.mcp.path, {
    method: 'POST',
    headers: Object.entries(headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
  });
  const key = headers['idempotency-key']?.toString();
  const serverFor = (sentKey: string | undefined): McpServer =>
    createServer({ parts, caller, forward, sentKey }, version);
  if (Array.isArray(parsedBody)) {
    return answerBatch(request, parsedBody, (message, at) =>
      answerAsIn2025(serverFor(key && `${key}/${at}`), request, message),
    );
  }
  if (await isLegacyRequest(request, parsedBody)) {
    return answerAsIn2025(serverFor(key), request, parsedBody);
  }
  const handler = createMcpHandler(() => serverFor(key), { legacy: 'reject' });
  return handler.fetch(request, { parsedBody });
}

/** The library's own way to serve the protocols of 2025 answers in a stream of one event. */
async function answerAsIn2025(
  server: McpServer,
  request: Request,
  parsedBody: unknown,
): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody });
}
