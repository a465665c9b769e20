import { z } from 'zod';
import { FunctionNameSchema } from './app-function.js';
import { ITEM_KEYS } from './item.js';
import { DottedNameSchema } from './names.js';
import { RetryPolicySchema } from './retry-policy.js';
import { ScheduleSchema } from './schedule.js';

/** Calls a function of the app's config on a schedule. */
export const JobSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  /** A cron pattern in UTC, or an object. A job without a schedule does not run. */
  schedule: ScheduleSchema.optional(),
  /** The function's name in the config. A job without one does not run. */
  handler: FunctionNameSchema.optional(),
  /** Without one, it is tried once. */
  retryPolicy: RetryPolicySchema.optional(),
  /** The milliseconds that one try may take. */
  timeout: z.int().min(1).optional(),
  enabled: z.boolean().optional(),
  /** Behind a wall it then runs once in each organization, and otherwise in none. */
  perOrganization: z.boolean().optional(),
});

export type JobDefinition = z.infer<typeof JobSchema>;

/** A job that has all that it needs to run. */
export type JobInput = JobDefinition & Required<Pick<JobDefinition, 'schedule' | 'handler'>>;

export const JobRunSchema = z.object({
  id: z.string(),
  organizationId: z.string().nullable(),
  status: z.enum(['pending', 'running', 'retrying', 'completed', 'failed', 'cancelled']),
  attempts: z.int(),
  error: z.string().nullable(),
  startedAt: z.string(),
  finishedAt: z.string().nullable(),
});

export type JobRun = z.infer<typeof JobRunSchema>;
