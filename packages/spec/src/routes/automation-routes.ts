import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { FlowResultSchema, FlowRunSchema, RunStatusSchema } from '../schemas/flow-run.js';
import { ScreenSchema } from '../schemas/screen.js';
import { FLOW_WRITE_ROUTES } from './flow-write-routes.js';
import { CountSchema, StorableTextSchema, type Route } from './route.js';

const WATCHERS = ['manage_metadata', 'manage_org_users'] as const;

const RUN_QUERY = {
  status: RunStatusSchema.optional(),
  limit: CountSchema.optional(),
  cursor: StorableTextSchema.optional(),
};

const RunPageSchema = z.object({
  runs: z.array(FlowRunSchema),
  hasMore: z.boolean(),
  nextCursor: z.string().optional(),
});

const TriggerSchema = z.object({
  params: JsonObjectSchema.optional(),
  /** A record that the caller can read, for the run to be about. Its fields are params too. */
  objectName: z.string().optional(),
  recordId: z.string().optional(),
});

const InputsSchema = z.object({
  inputs: JsonObjectSchema.optional(),
  /** The `id` of the screen that these are for. */
  screenId: z.string().optional(),
});

export const AUTOMATION_ROUTES = {
  ...FLOW_WRITE_ROUTES,
  listFlows: {
    method: 'GET',
    path: '/automation',
    summary: 'Lists the flows, with what starts each and whether it is armed.',
    access: WATCHERS,
    scope: 'metadata:read',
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
          /** How many of its runs in the active organization are paused, and how many have failed. */
          paused: z.int(),
          failed: z.int(),
          /** A release has taken it away, and it is listed while runs of it wait. */
          removed: z.literal(true).optional(),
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
    scope: 'never',
    query: z.object({ ...RUN_QUERY, recordId: StorableTextSchema.optional() }),
    response: RunPageSchema,
    wrapped: true,
  },
  listRecordRuns: {
    method: 'GET',
    path: '/automation/_runs',
    summary: 'Lists the runs of all flows that are about one record, newest first.',
    access: WATCHERS,
    scope: 'never',
    query: z.object({ ...RUN_QUERY, recordId: StorableTextSchema }),
    response: RunPageSchema,
    wrapped: true,
  },
  getFlowStatus: {
    method: 'GET',
    path: '/automation/_status',
    summary: 'Says of each flow whether it runs, and whether a trigger starts it.',
    access: WATCHERS,
    scope: 'metadata:read',
    response: z.object({
      flows: z.array(z.object({ name: z.string(), enabled: z.boolean(), bound: z.boolean() })),
      total: z.int(),
    }),
    wrapped: true,
  },
  listScreens: {
    method: 'GET',
    path: '/automation/_screens',
    summary:
      'Lists the flows with screens that the caller may start, and the screens that wait for them.',
    access: 'user',
    scope: 'records:all',
    response: z.object({
      flows: z.array(
        z.object({
          name: z.string(),
          label: z.string().optional(),
          description: z.string().optional(),
        }),
      ),
      /** The newest hundred. */
      waiting: z.array(
        z.object({
          flow: z.string(),
          label: z.string().optional(),
          runId: z.string(),
          title: z.string().optional(),
          since: z.string(),
        }),
      ),
    }),
    wrapped: true,
  },
  getFlow: {
    method: 'GET',
    path: '/automation/:name',
    summary: "Gives a flow's definition. Without `manage_metadata`, that has only its outline.",
    access: WATCHERS,
    scope: 'metadata:read',
    response: JsonObjectSchema,
    wrapped: true,
  },
  getFlowRun: {
    method: 'GET',
    path: '/automation/:name/runs/:runId',
    summary: 'Gives one run, with its steps and what it waits for.',
    access: WATCHERS,
    scope: 'never',
    response: FlowRunSchema,
    wrapped: true,
  },
  getScreen: {
    method: 'GET',
    path: '/automation/:name/runs/:runId/screen',
    summary: 'Gives the screen at which a run waits for the caller.',
    access: 'user',
    scope: 'records:all',
    response: z.object({ runId: z.string(), screen: ScreenSchema }),
    wrapped: true,
  },
  getScreenStates: {
    method: 'POST',
    path: '/automation/:name/runs/:runId/screen/states',
    summary: 'Says which fields of a screen some inputs hide. Nothing is written.',
    access: 'user',
    scope: 'records:all',
    receipt: 'none',
    body: InputsSchema,
    response: z.object({ hidden: z.array(z.string()) }),
    wrapped: true,
  },
  resumeRun: {
    method: 'POST',
    path: '/automation/:name/runs/:runId/resume',
    summary:
      "Answers a run's screen or gives it its signal, and waits for its next pause or its end.",
    access: 'user',
    scope: 'records:all',
    body: InputsSchema.extend({ signalName: z.string().optional() }),
    response: FlowResultSchema,
    wrapped: true,
  },
  retryRun: {
    method: 'POST',
    path: '/automation/:name/runs/:runId/retry',
    summary: 'Takes a failed run up where it failed, and waits for its next pause or its end.',
    access: WATCHERS,
    scope: 'never',
    response: FlowResultSchema,
    wrapped: true,
  },
  cancelRun: {
    method: 'POST',
    path: '/automation/:name/runs/:runId/cancel',
    summary:
      'Ends a run for good, or dismisses a failed one. A member can cancel one that they started by hand, at its screen.',
    access: 'user',
    scope: 'never',
    response: FlowRunSchema.pick({ id: true, status: true }),
    wrapped: true,
  },
  triggerFlow: {
    method: 'POST',
    path: '/automation/:name/trigger',
    summary: 'Runs a flow in the active organization, and waits for its first pause or its end.',
    access: 'user',
    scope: 'records:all',
    body: TriggerSchema,
    response: FlowResultSchema,
    wrapped: true,
  },
  triggerFlowByName: {
    method: 'POST',
    path: '/automation/trigger/:name',
    summary: "The same, at the address that ObjectStack's `automation.trigger` calls.",
    access: 'user',
    scope: 'records:all',
    body: TriggerSchema,
    response: FlowResultSchema,
    wrapped: true,
  },
  receiveFlowHook: {
    method: 'POST',
    path: '/automation/hooks/:flow/:hookId',
    summary: 'Queues a run for a body that is signed in `x-objectstack-signature`.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    body: JsonObjectSchema,
    signed: true,
    response: z.object({ accepted: z.literal(true), runId: z.string() }),
    status: 202,
  },
} as const satisfies Record<string, Route>;
