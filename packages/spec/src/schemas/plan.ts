import { z } from 'zod';
import { JsonSchema } from '../json.js';

/** A fault in, or a remark on, one place of one item. */
export const IssueSchema = z.object({
  type: z.string(),
  name: z.string(),
  path: z.string(),
  code: z.string(),
  message: z.string(),
  rows: z.int().optional(),
  sampleIds: z.array(z.string()).optional(),
});

export type Issue = z.infer<typeof IssueSchema>;

/** One difference, by deep path. `from` is absent for an addition, `to` for a removal. */
export const DifferenceSchema = z.object({
  path: z.string(),
  from: JsonSchema.optional(),
  to: JsonSchema.optional(),
});

export type Difference = z.infer<typeof DifferenceSchema>;

export const ItemActionSchema = z.enum(['create', 'update', 'delete']);
export type ItemAction = z.infer<typeof ItemActionSchema>;

const StorageStepSchema = z.object({
  action: z.enum([
    'create_table',
    'add_column',
    'rename',
    'convert',
    'recompute',
    'backfill',
    'rename_options',
    'retire',
    'restore',
    'add_index',
    'drop_index',
    'purge',
  ]),
  object: z.string(),
  field: z.string().optional(),
  /** The old name of a rename, the old type of a conversion, or the old values of options. */
  from: z.string().optional(),
  rows: z.int(),
});

export type StorageStep = z.infer<typeof StorageStepSchema>;

const SampleSchema = z.object({
  object: z.string(),
  field: z.string(),
  id: z.string(),
  /** For a backfill, the fields that it reads, by their names. */
  before: JsonSchema,
  after: JsonSchema,
  /** For a lookup, the object whose ids `after` holds. */
  reference: z.string().optional(),
});

/** One record's value on either side of a change. A long one is cut short. */
export type Sample = z.infer<typeof SampleSchema>;

const SeedStepSchema = z.object({
  object: z.string(),
  created: z.int(),
  updated: z.int(),
  deleted: z.int(),
  /** The values that are replaced although the seed did not write them. */
  overwritten: z.int(),
});

/** How many records of one object the seeds in a change, or their undo, write. */
export type SeedStep = z.infer<typeof SeedStepSchema>;

const AccessChangeSchema = z.object({
  /** An `action` is one that runs as the system. An `endpoint` is open to all, so it counts no users. */
  kind: z.enum(['capability', 'object', 'field', 'rows', 'grant', 'action', 'endpoint']),
  name: z.string(),
  operation: z.string().optional(),
  change: z.enum(['gain', 'lose']),
  /** For `rows`, the sharing rule by which they come or go, if it is one. */
  rule: z.string().optional(),
  /** For `grant`, to whom they may grant `name`. `operation` then says if that is a `permission` or a `position`. */
  businessUnit: z.string().optional(),
  includeSubtree: z.boolean().optional(),
  users: z.int(),
  organizations: z.int(),
});

export type AccessChange = z.infer<typeof AccessChangeSchema>;

/** What a change will do. `revision` is the one it was worked out against. */
export const PlanSchema = z.object({
  revision: z.int(),
  /** Stands for the items and drafts that the change finds and leaves, and for how much it hides. */
  digest: z.string(),
  destructive: z.boolean(),
  items: z.array(
    z.object({
      type: z.string(),
      name: z.string(),
      action: ItemActionSchema,
      changes: z.array(DifferenceSchema),
    }),
  ),
  /** Present when the change touches drafts and nothing that is published. */
  drafts: z
    .array(z.object({ type: z.string(), name: z.string(), action: ItemActionSchema }))
    .optional(),
  /** Present when the change ends legacy rows. No undo brings those back. */
  legacy: z
    .array(
      z.object({ id: z.string(), type: z.string(), name: z.string(), organizationId: z.string() }),
    )
    .optional(),
  storage: z.array(StorageStepSchema),
  /** For each field whose values move, a few records that the caller can read. */
  samples: z.array(SampleSchema).optional(),
  /** Present when seeds make, change or take away records. */
  seeds: z.array(SeedStepSchema).optional(),
  /** Present when runs wait in flows that the change touches: they finish as they began, are cancelled, or come back. */
  runs: z
    .array(
      z.object({
        flow: z.string(),
        waiting: z.int(),
        outcome: z.enum(['finish', 'cancel', 'resume']),
      }),
    )
    .optional(),
  access: z.array(AccessChangeSchema),
  problems: z.array(IssueSchema),
  warnings: z.array(IssueSchema),
});

export type Plan = z.infer<typeof PlanSchema>;
