import { z } from 'zod';

/** The job has the id of its request. */
export const ESCALATION_JOB = { name: 'approvals.escalation', payload: z.object({}) };
