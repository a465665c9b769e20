import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { BY_KEY } from './key-scope.js';

/** A `restore` brings a deleted record back. */
export const RecordActionSchema = z.enum(['create', 'update', 'delete', 'restore']);

export type RecordAction = z.infer<typeof RecordActionSchema>;

/** How many records of one object were written in each way. */
const CountsSchema = z.object({
  object: z.string(),
  label: z.string().optional(),
  created: z.int(),
  updated: z.int(),
  deleted: z.int(),
  restored: z.int(),
});

export type ChangeCounts = z.infer<typeof CountsSchema>;

/** All that one request, import or step of a flow did to an organization's records. */
export const ChangeSchema = z.object({
  id: z.string(),
  at: z.string(),
  userId: z.string().nullable(),
  ...BY_KEY,
  /** `request`, `import`, `flow`, `hook`, `form`, `seed`, `undo`, `restore` or `rewind`. */
  cause: z.string(),
  /** The flow's or hook's name, the id of the change that was undone, `key:` and the id of a key that was, or the moment of a rewind. */
  subject: z.string().nullable(),
  objects: z.array(CountsSchema),
});

export type Change = z.infer<typeof ChangeSchema>;

/** One write of one record. */
export const HistoryEntrySchema = z.object({
  changeId: z.string(),
  at: z.string(),
  userId: z.string().nullable(),
  ...BY_KEY,
  action: RecordActionSchema,
  /** That of its change or, where it followed from another write, `hook`, `cascade`, `release`, `relink` or `vacate`. */
  cause: z.string(),
  changes: z.array(z.object({ field: z.string(), from: JsonSchema, to: JsonSchema })),
});

export type HistoryEntry = z.infer<typeof HistoryEntrySchema>;

const ConflictSchema = z.object({
  object: z.string(),
  /** Absent for a record that the caller may not be able to read. */
  id: z.string().optional(),
  fields: z.array(z.string()),
  message: z.string(),
});

export type ChangeConflict = z.infer<typeof ConflictSchema>;

/** What an undo, a restore or a rewind does. */
export const ChangePlanSchema = z.object({
  objects: z.array(CountsSchema),
  /** The first of what it overwrites or cannot bring back. It goes past these only with `force`. */
  conflicts: z.array(ConflictSchema),
  /** The first of the lookups that come back empty, and of the records that hooks wrote for a member. */
  warnings: z.array(ConflictSchema),
  /** How many of each there are in all. */
  conflictCount: z.int(),
  warningCount: z.int(),
  /** Present where an API key is undone that has also saved drafts or made commits in that time. Those stay. */
  metadata: z
    .array(z.object({ packageId: z.string().nullable(), drafts: z.int(), commits: z.int() }))
    .optional(),
  /** Send it back as `digest`, and a run that would do anything else is refused. */
  digest: z.string(),
});

export type ChangePlan = z.infer<typeof ChangePlanSchema>;

/** One event of a live stream. After a `leave`, the record is out of the filter or of the subscriber's reach. */
export const LiveEventSchema = z.object({
  type: z.enum(['create', 'update', 'delete', 'leave']),
  object: z.string(),
  id: z.string(),
  changeId: z.string(),
  /** As the change left it. Absent for `delete` and `leave`. */
  record: JsonObjectSchema.optional(),
});

export type LiveEvent = z.infer<typeof LiveEventSchema>;
