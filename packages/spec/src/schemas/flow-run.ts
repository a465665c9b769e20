import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { ScreenSchema } from './screen.js';

export const RunStatusSchema = z.enum([
  'pending',
  'running',
  'retrying',
  'paused',
  'completed',
  'failed',
  'cancelled',
]);

export type RunStatus = z.infer<typeof RunStatusSchema>;

/** One node's turn in a run. It holds no values. `undone` is a write that a later failure took back. */
const FlowStepSchema = z.object({
  flow: z.string(),
  nodeId: z.string(),
  nodeType: z.string(),
  status: z.enum(['success', 'failure', 'undone', 'waiting', 'cancelled']),
  error: z.string().optional(),
});

export type FlowStep = z.infer<typeof FlowStepSchema>;

export const FlowRunSchema = z.object({
  id: z.string(),
  flow: z.string(),
  status: RunStatusSchema,
  trigger: z.enum(['manual', 'record', 'schedule', 'inbound']),
  recordId: z.string().optional(),
  startedAt: z.string(),
  finishedAt: z.string().optional(),
  retries: z.int(),
  steps: z.array(FlowStepSchema),
  error: z.string().optional(),
  /** What it waits for, while it is paused. */
  waits: z
    .array(
      z.object({
        nodeId: z.string(),
        nodeType: z.string(),
        since: z.string(),
        until: z.string().optional(),
        /** For a screen, who has to answer. */
        userId: z.string().optional(),
        /** For a signal, its name, which may be empty. */
        signal: z.string().optional(),
      }),
    )
    .optional(),
  /** Whether it has ended early, and can be taken up where it stopped. */
  mayRetry: z.boolean(),
});

export type FlowRun = z.infer<typeof FlowRunSchema>;

/** How far a run has come for a caller who waited: to its end or, with a `status`, to a pause. */
export const FlowResultSchema = z.object({
  success: z.literal(true),
  /** Its output variables. Empty until it has ended. */
  output: JsonObjectSchema,
  runId: z.string(),
  status: z.literal('paused').optional(),
  /** Present where it waits for the caller. */
  screen: ScreenSchema.optional(),
});

export type FlowResult = z.infer<typeof FlowResultSchema>;
