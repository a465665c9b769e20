import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { CountSchema, FlagSchema } from '../routes/route.js';
import { AggregateFunctionSchema } from './field.js';
import { TimeZoneSchema } from './time-zone.js';

const NamesSchema = z.array(z.string());

/** Lookups to follow: dotted paths, or a tree keyed by field. */
export type Expand = string[] | { [field: string]: { fields?: string[]; expand?: Expand } };

const ExpandSchema: z.ZodType<Expand, Expand> = z.lazy(() =>
  z.union([
    NamesSchema,
    z.record(
      z.string(),
      z.object({ fields: NamesSchema.optional(), expand: ExpandSchema.optional() }),
    ),
  ]),
);

/** A question about an object's records. It is strict: a misspelt `where` must not match all. */
export const QuerySchema = z.strictObject({
  object: z.string().optional(),
  where: JsonSchema.optional(),
  /** The zone of the days and times in `where` that name none. By default, that of each record's organization. */
  timeZone: TimeZoneSchema.optional(),
  search: z.string().max(LIMITS.searchLength).optional(),
  /** Only the records that the caller may also do this to. */
  may: z.enum(['edit', 'delete']).optional(),
  /** Of `sys_user`, only the members of this one of the caller's organizations. */
  memberOf: z.string().optional(),
  fields: NamesSchema.optional(),
  expand: ExpandSchema.optional(),
  orderBy: z
    .array(z.object({ field: z.string(), order: z.enum(['asc', 'desc']).optional() }))
    .optional(),
  /** Sorts text as people do, and options in their own order. Without it, both go by code point. */
  collation: z.enum(['natural']).optional(),
  limit: CountSchema.optional(),
  offset: CountSchema.optional(),
  cursor: z.string().optional(),
  count: FlagSchema.optional(),
  groupBy: NamesSchema.max(LIMITS.sortFields).optional(),
  aggregations: z
    .array(
      z.object({
        function: AggregateFunctionSchema,
        field: z.string().optional(),
        alias: z.string().regex(/^[A-Za-z]\w{0,99}$/, 'An alias is a plain name'),
      }),
    )
    .max(LIMITS.fieldsPerObject)
    .optional(),
});

export type Query = z.infer<typeof QuerySchema>;
