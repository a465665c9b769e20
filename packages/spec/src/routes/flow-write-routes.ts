import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import type { Route } from './route.js';
import { COMMITTED, WRITE } from './write-route.js';

/** How ObjectStack's client writes flows. Each is a write to `/meta/flow` under another address. */
export const FLOW_WRITE_ROUTES = {
  createFlow: {
    ...WRITE,
    method: 'POST',
    path: '/automation',
    summary: 'Publishes a new flow, and gives it as it is stored.',
    body: JsonObjectSchema,
    response: JsonObjectSchema,
    wrapped: true,
  },
  updateFlow: {
    ...WRITE,
    method: 'PUT',
    path: '/automation/:name',
    summary: "Replaces a flow's whole definition, and gives it as it is stored.",
    body: z.object({ definition: JsonObjectSchema }),
    response: JsonObjectSchema,
    wrapped: true,
  },
  deleteFlow: {
    ...WRITE,
    method: 'DELETE',
    path: '/automation/:name',
    summary: 'Deletes a flow, or its overlay.',
    response: z.object({ name: z.string(), deleted: z.boolean(), ...COMMITTED }),
    wrapped: true,
  },
  toggleFlow: {
    ...WRITE,
    method: 'POST',
    path: '/automation/:name/toggle',
    summary: 'Switches a flow on or off by its `status`, and says whether it runs now.',
    body: z.object({ enabled: z.boolean() }),
    response: z.object({ name: z.string(), enabled: z.boolean(), ...COMMITTED }),
    wrapped: true,
  },
  listNodeTypes: {
    method: 'GET',
    path: '/automation/actions',
    summary: "Lists the types of a flow's nodes, each with the JSON Schema of its config.",
    access: WRITE.access,
    scope: 'metadata:read',
    response: z.object({
      actions: z.array(
        z.object({ type: z.string(), configSchema: z.record(z.string(), z.unknown()) }),
      ),
      total: z.int(),
    }),
    wrapped: true,
  },
} as const satisfies Record<string, Route>;
