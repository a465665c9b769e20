import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { FlowRunSchema, RunStatusSchema } from '../schemas/flow-run.js';
import { CountSchema, type Route } from './route.js';

const WATCHERS = ['manage_metadata', 'manage_org_users'] as const;

export const AUTOMATION_ROUTES = {
  listFlows: {
    method: 'GET',
    path: '/automation',
    summary: 'Lists the flows, with what starts each and whether it is armed.',
    access: WATCHERS,
    response: z.object({
      flows: z.array(z.string()),
      items: z.array(
        z.object({
          name: z.string(),
          label: z.string().optional(),
          packageId: z.string().nullable(),
          trigger: z.enum(['manual', 'record', 'schedule', 'inbound']).optional(),
          /** The object whose writes start it. */
          object: z.string().optional(),
          armed: z.boolean(),
          /** Whether the caller may start it by hand. */
          mayStart: z.boolean(),
        }),
      ),
    }),
    wrapped: true,
  },
  listFlowRuns: {
    method: 'GET',
    path: '/automation/:name/runs',
    summary: "Lists a flow's runs in the active organization, newest first, with their steps.",
    access: WATCHERS,
    query: z.object({
      status: RunStatusSchema.optional(),
      limit: CountSchema.optional(),
      cursor: z.string().optional(),
    }),
    response: z.object({
      runs: z.array(FlowRunSchema),
      hasMore: z.boolean(),
      nextCursor: z.string().optional(),
    }),
    wrapped: true,
  },
  triggerFlow: {
    method: 'POST',
    path: '/automation/:name/trigger',
    summary: 'Runs a flow in the active organization, and waits for its end.',
    access: 'user',
    body: z.object({ params: JsonObjectSchema.optional() }),
    response: z.object({ success: z.literal(true), output: JsonObjectSchema, runId: z.string() }),
    wrapped: true,
  },
  receiveFlowHook: {
    method: 'POST',
    path: '/automation/hooks/:flow/:hookId',
    summary: 'Queues a run for a body that is signed in `x-objectstack-signature`.',
    access: 'public',
    receipt: 'none',
    body: JsonObjectSchema,
    signed: true,
    response: z.object({ accepted: z.literal(true), runId: z.string() }),
    status: 202,
  },
} as const satisfies Record<string, Route>;
