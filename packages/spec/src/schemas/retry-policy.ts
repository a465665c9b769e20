import { z } from 'zod';
import { LIMITS } from '../limits.js';

/** How often failed work is tried again, and how long it waits before that. */
export const RetryPolicySchema = z.object({
  /** The default is 3. */
  maxRetries: z.int().min(0).max(LIMITS.retries.most).optional(),
  /** The wait before the first retry. The default is 1000. */
  backoffMs: z.int().min(0).optional(),
  /** How much longer each further wait is. The default is 2. */
  backoffMultiplier: z.number().min(1).optional(),
  /** The longest wait. The default is a day. */
  maxRetryDelayMs: z.int().min(0).optional(),
});

export type RetryPolicy = z.infer<typeof RetryPolicySchema>;

/** The milliseconds to wait before each retry that a policy allows. Without one there is no retry. */
export function retryWaitsOf(policy: RetryPolicy | undefined): number[] {
  if (!policy) return [];
  const { maxRetries = 3, backoffMs = 1000, backoffMultiplier = 2 } = policy;
  const longest = Math.min(policy.maxRetryDelayMs ?? Infinity, LIMITS.retries.waitMs);
  return Array.from({ length: maxRetries }, (_, retry) =>
    backoffMs === 0 ? 0 : Math.round(Math.min(backoffMs * backoffMultiplier ** retry, longest)),
  );
}
