import { z } from 'zod';
import { PlanSchema } from '../schemas/plan.js';
import { CountSchema, FlagSchema, StorableTextSchema, SuccessSchema } from './route.js';

/** The query of every metadata and package write. */
export const WriteOptionsSchema = z.object({
  dryRun: FlagSchema.optional(),
  force: FlagSchema.optional(),
  ifRevision: CountSchema.optional(),
  ifDigest: z.string().optional(),
});

export type WriteOptions = z.infer<typeof WriteOptionsSchema>;

export const MessageSchema = z.object({ message: StorableTextSchema.max(2000).optional() });

/** What a write adds to its answer when it made a commit. */
export const COMMITTED = { commitId: z.string().optional(), plan: PlanSchema.optional() };

export const WrittenSchema = SuccessSchema.extend(COMMITTED);

export const ItemKeySchema = z.object({ type: z.string(), name: z.string() });

export const LimitSchema = z.object({ limit: CountSchema.optional() });

/** What the ledger rows of all metadata and package writes share. */
export const WRITE = {
  access: ['manage_metadata'],
  scope: 'metadata:publish',
  writesMetadata: true,
  query: WriteOptionsSchema,
} as const;
