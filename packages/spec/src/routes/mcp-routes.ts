import { JsonSchema } from '../json.js';
import type { Route } from './route.js';

// Any key gets in. Each tool calls a route of its own, which asks for its scope.
const MCP = {
  path: '/mcp',
  access: 'user',
  scope: 'any',
  ownProtocol: true,
  response: JsonSchema,
} as const;

export const MCP_ROUTES = {
  mcp: {
    ...MCP,
    method: 'POST',
    summary: 'Takes one message of the Model Context Protocol, and answers it.',
    receipt: 'none',
    body: JsonSchema,
  },
  openMcpStream: {
    ...MCP,
    method: 'GET',
    summary: 'Tells an MCP client, with 405, that the server sends nothing unasked.',
  },
  endMcpSession: {
    ...MCP,
    method: 'DELETE',
    summary: 'Tells an MCP client, with 405, that there is no session to end.',
    receipt: 'none',
  },
} as const satisfies Record<string, Route>;
