import { z } from 'zod';

export const OpenerSchema = z.object({
  kind: z.enum(['manager', 'scope', 'rule', 'share', 'approval']),
  /** The id of the manager, the share or the request for approval, or the name of the scope or of the rule. */
  name: z.string(),
  detail: z.string(),
});

/** What opens a record to someone who does not own it. */
export type Opener = z.infer<typeof OpenerSchema>;
