import { z } from 'zod';

export const RunStatusSchema = z.enum([
  'pending',
  'running',
  'retrying',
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
  status: z.enum(['success', 'failure', 'undone', 'waiting']),
  error: z.string().optional(),
});

export type FlowStep = z.infer<typeof FlowStepSchema>;

export const FlowRunSchema = z.object({
  id: z.string(),
  status: RunStatusSchema,
  trigger: z.enum(['manual', 'record', 'schedule', 'inbound']),
  recordId: z.string().optional(),
  startedAt: z.string(),
  finishedAt: z.string().optional(),
  retries: z.int(),
  steps: z.array(FlowStepSchema),
  error: z.string().optional(),
});

export type FlowRun = z.infer<typeof FlowRunSchema>;
