import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { JobRunSchema } from '../schemas/job.js';
import { CountSchema, StorableTextSchema, type Route } from './route.js';

export const JOB_ROUTES = {
  listJobs: {
    method: 'GET',
    path: '/jobs',
    summary: 'Lists the scheduled jobs, each with its next time and its last run.',
    access: 'operator',
    scope: 'never',
    response: z.object({
      jobs: z.array(
        z.object({
          name: z.string(),
          label: z.string().optional(),
          packageId: z.string().nullable(),
          handler: z.string().optional(),
          /** Why it does not run, if it does not. */
          whyOff: z
            .enum(['invalid', 'disabled', 'package_disabled', 'dormant', 'missing_function'])
            .optional(),
          nextAt: z.string().nullable(),
          lastRun: JobRunSchema.nullable(),
        }),
      ),
    }),
  },
  listJobRuns: {
    method: 'GET',
    path: '/jobs/:name/runs',
    summary: "Lists a job's runs of the last 30 days, newest first.",
    access: 'operator',
    scope: 'never',
    query: z.object({
      status: JobRunSchema.shape.status.optional(),
      limit: CountSchema.pipe(z.number().min(1).max(LIMITS.records)).optional(),
      cursor: StorableTextSchema.optional(),
    }),
    response: z.object({ runs: z.array(JobRunSchema), nextCursor: z.string().nullable() }),
  },
  runJob: {
    method: 'POST',
    path: '/jobs/:name/run',
    summary: 'Queues a job now, wherever no run of it is under way.',
    access: 'operator',
    scope: 'never',
    status: 202,
    response: z.object({ queued: z.int() }),
  },
} as const satisfies Record<string, Route>;
