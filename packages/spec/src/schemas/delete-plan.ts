import { z } from 'zod';

/** Some records of one object that the caller can read. Without `count`, it stands for others that are in the way. */
const RecordsSchema = z.object({
  object: z.string(),
  label: z.string().optional(),
  count: z.int().optional(),
});

const HoldersSchema = RecordsSchema.extend({
  field: z.string(),
  fieldLabel: z.string().optional(),
});

/** What deleting some records would do. */
export const DeletePlanSchema = z.object({
  /** The records themselves, and those that go with them. */
  deleted: z.array(RecordsSchema),
  /** The records that stay and lose a lookup's value. */
  cleared: z.array(HoldersSchema),
  /** The records whose lookups refuse the delete. */
  restricting: z.array(HoldersSchema),
  /** Each record that cannot be deleted, with the refusal that a real run gives. */
  refused: z.array(z.object({ id: z.string(), code: z.string(), message: z.string() })),
});

export type DeletePlan = z.infer<typeof DeletePlanSchema>;
