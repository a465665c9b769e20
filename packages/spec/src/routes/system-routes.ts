import { z } from 'zod';
import type { Route } from './route.js';

const StatusSchema = z.object({ status: z.string() });

export const SYSTEM_ROUTES = {
  health: {
    method: 'GET',
    path: '/health',
    summary: 'Says that the process is up.',
    access: 'public',
    scope: 'any',
    response: StatusSchema,
    wrapped: true,
  },
  ready: {
    method: 'GET',
    path: '/ready',
    summary: 'Says that the database answers.',
    access: 'public',
    scope: 'any',
    response: StatusSchema,
    wrapped: true,
  },
  discovery: {
    method: 'GET',
    path: '/discovery',
    summary: 'Tells a client where each service is and what the server can do.',
    access: 'public',
    scope: 'any',
    response: z.object({
      name: z.string(),
      version: z.string(),
      routes: z.record(z.string(), z.string()),
      capabilities: z.record(z.string(), z.object({ enabled: z.boolean() })),
    }),
  },
  openApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: "Describes the API, with the caller's objects, as OpenAPI 3.1.",
    access: 'user',
    scope: 'any',
    response: z.record(z.string(), z.unknown()),
  },
} as const satisfies Record<string, Route>;
