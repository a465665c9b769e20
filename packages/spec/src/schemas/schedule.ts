import { z } from 'zod';

const CronSchema = z.object({
  type: z.literal('cron').optional(),
  /** A cron pattern. Protocol 17's compiler wraps it in an object. */
  expression: z.union([z.string(), z.object({ dialect: z.literal('cron'), source: z.string() })]),
  timezone: z.string().optional(),
});

const IntervalSchema = z.object({ type: z.literal('interval'), intervalMs: z.int().min(1) });

const OnceSchema = z.object({ type: z.literal('once'), at: z.string() });

/** When a flow or a job runs. A text is a cron pattern in UTC. */
export const ScheduleSchema = z.union(
  [z.string(), CronSchema, IntervalSchema, OnceSchema],
  'A schedule is a cron pattern, {"expression", "timezone"}, {"type": "interval", "intervalMs"} or {"type": "once", "at"}',
);

export type Schedule = z.infer<typeof ScheduleSchema>;
