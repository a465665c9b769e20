import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { DeletePlanSchema } from '../schemas/delete-plan.js';
import { FieldStatesSchema } from '../schemas/field-states.js';
import { QuerySchema } from '../schemas/query.js';
import { CountSchema, FlagSchema, SuccessSchema, type Route } from './route.js';

function batchOf<Member extends z.ZodType>(member: Member): z.ZodArray<Member> {
  return z.array(member).max(LIMITS.records, `A batch holds at most ${LIMITS.records} records`);
}

const BulkOptionsSchema = z.object({ atomic: z.boolean().optional() }).optional();

const ShapeQuerySchema = z.object({ select: z.string().optional(), expand: z.string().optional() });

const PLANNED = { query: z.object({ dryRun: FlagSchema.optional() }), plan: DeletePlanSchema };

const RecordAnswerSchema = z.object({
  object: z.string(),
  id: z.string(),
  record: JsonObjectSchema,
  /** What validation rules of severity `warning` or `info` had to say. */
  warnings: z.array(z.string()).optional(),
});

const PageSchema = z.object({
  object: z.string(),
  records: z.array(JsonObjectSchema),
  total: z.int().optional(),
  hasMore: z.boolean(),
  nextCursor: z.string().nullable(),
});

export type Page = z.infer<typeof PageSchema>;

const BulkResultSchema = z.object({
  success: z.boolean(),
  total: z.int(),
  succeeded: z.int(),
  failed: z.int(),
  results: z.array(
    z.object({
      index: z.int(),
      id: z.string().nullable(),
      success: z.boolean(),
      data: JsonObjectSchema.optional(),
      errors: z
        .array(
          z.object({
            code: z.string(),
            message: z.string(),
            httpStatus: z.int(),
            details: z.record(z.string(), z.unknown()).optional(),
          }),
        )
        .optional(),
    }),
  ),
});

export type BulkResult = z.infer<typeof BulkResultSchema>;

const OperationSchema = z.object({
  object: z.string(),
  action: z.enum(['create', 'update', 'delete']),
  // As a pattern: OpenAPI tools take any property named "$ref" for a reference of their own.
  id: z.union([z.string(), z.record(z.string().regex(/^\$ref$/), z.int())]).optional(),
  data: JsonObjectSchema.optional(),
});

export type BatchOperation = z.infer<typeof OperationSchema>;

export const RECORD_ROUTES = {
  listRecords: {
    method: 'GET',
    path: '/data/:object',
    summary: 'Lists records. Any other query key filters on the field of that name.',
    access: 'user',
    scope: 'records:read',
    query: ShapeQuerySchema.extend({
      filter: z.string().optional(),
      timeZone: QuerySchema.shape.timeZone,
      sort: z.string().optional(),
      collation: QuerySchema.shape.collation,
      search: QuerySchema.shape.search,
      top: CountSchema.optional(),
      skip: CountSchema.optional(),
      cursor: z.string().optional(),
      count: FlagSchema.optional(),
      groupBy: z.string().optional(),
      aggregations: z.string().optional(),
    }).catchall(z.union([z.string(), z.array(z.string())])),
    response: PageSchema,
  },
  queryRecords: {
    method: 'POST',
    path: '/data/:object/query',
    summary: 'Lists or aggregates records.',
    access: 'user',
    scope: 'records:read',
    receipt: 'none',
    body: QuerySchema,
    response: PageSchema,
  },
  getFieldStates: {
    method: 'POST',
    path: '/data/:object/fieldStates',
    summary:
      'Says which fields are locked and which options are hidden, if a record gets some values. Nothing is written.',
    access: 'user',
    scope: 'records:read',
    receipt: 'none',
    body: z.object({ id: z.string().optional(), data: JsonObjectSchema.optional() }),
    response: FieldStatesSchema,
  },
  getRecord: {
    method: 'GET',
    path: '/data/:object/:id',
    summary: 'Reads a record.',
    access: 'user',
    scope: 'records:read',
    query: ShapeQuerySchema,
    response: RecordAnswerSchema,
  },
  createRecord: {
    method: 'POST',
    path: '/data/:object',
    summary: 'Creates a record.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: JsonObjectSchema,
    response: RecordAnswerSchema,
    status: 201,
  },
  updateRecord: {
    method: 'PATCH',
    path: '/data/:object/:id',
    summary: 'Changes a record. `If-Match` takes its `updated_at`.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    query: ShapeQuerySchema,
    body: JsonObjectSchema,
    response: RecordAnswerSchema,
  },
  deleteRecord: {
    ...PLANNED,
    method: 'DELETE',
    path: '/data/:object/:id',
    summary: 'Deletes a record. `If-Match` takes its `updated_at`.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    response: SuccessSchema.extend({ object: z.string(), id: z.string() }),
  },
  createRecords: {
    method: 'POST',
    path: '/data/:object/createMany',
    summary: 'Creates all of the records or none.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: z.union([batchOf(JsonObjectSchema), z.object({ records: batchOf(JsonObjectSchema) })]),
    response: z.object({ object: z.string(), records: z.array(JsonObjectSchema) }),
    status: 201,
  },
  updateRecords: {
    method: 'POST',
    path: '/data/:object/updateMany',
    summary: 'Changes records, and reports on each.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: z.object({
      records: batchOf(z.object({ id: z.string(), data: JsonObjectSchema })),
      options: BulkOptionsSchema,
    }),
    response: BulkResultSchema,
  },
  deleteRecords: {
    ...PLANNED,
    method: 'POST',
    path: '/data/:object/deleteMany',
    summary: 'Deletes records, and reports on each.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: z.object({ ids: batchOf(z.string()), options: BulkOptionsSchema }),
    response: BulkResultSchema,
  },
  batchRecords: {
    method: 'POST',
    path: '/data/:object/batch',
    summary: 'Creates, updates, upserts or deletes records, and reports on each.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: z.object({
      operation: z.enum(['create', 'update', 'upsert', 'delete']),
      records: batchOf(
        z.strictObject({ id: z.string().optional(), data: JsonObjectSchema.optional() }),
      ),
      options: BulkOptionsSchema,
    }),
    response: BulkResultSchema,
  },
  batch: {
    method: 'POST',
    path: '/batch',
    summary: 'Writes to several objects in one transaction.',
    access: 'user',
    scope: 'records:write',
    receipt: 'own',
    body: z.object({ operations: batchOf(OperationSchema) }),
    response: z.object({ results: z.array(JsonObjectSchema) }),
  },
} as const satisfies Record<string, Route>;
