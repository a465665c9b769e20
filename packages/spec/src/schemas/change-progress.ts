import { z } from 'zod';

/** How far a change of metadata has come with the records that it moves. */
export const ChangeProgressSchema = z.object({
  /** What `cancelRunningChange` takes. Absent while it waits for another change to end. */
  id: z.string().optional(),
  phase: z.enum(['waiting', 'checking', 'filling', 'indexing', 'landing', 'clearing']),
  /** Of this phase: records while checking and filling, and indexes while indexing. */
  done: z.int(),
  total: z.int(),
});

export type ChangeProgress = z.infer<typeof ChangeProgressSchema>;
