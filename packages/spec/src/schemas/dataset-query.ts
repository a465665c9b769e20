import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { DimensionTypeSchema, GranularitySchema } from './dataset.js';
import { TimeZoneSchema } from './time-zone.js';

export const CompareKindSchema = z.enum(['previousPeriod', 'previousYear']);

export const CompareToSchema = z.object({
  kind: CompareKindSchema,
  /** The dates to move, where several have a range. */
  dimension: z.string().optional(),
});

const DimensionsSchema = z.array(z.string()).max(LIMITS.sortFields);

/** What to read of a dataset. It is strict: a misspelt filter must not count all. */
export const SelectionSchema = z.strictObject({
  measures: z.array(z.string()).min(1).max(LIMITS.datasetMembers),
  dimensions: DimensionsSchema.optional(),
  /** It names fields, paths or dimensions. */
  runtimeFilter: JsonSchema.optional(),
  /** For every date dimension, in place of its own. */
  dateGranularity: GranularitySchema.optional(),
  timeDimensions: z
    .array(
      z.strictObject({
        /** A dimension, or any date field or path. */
        dimension: z.string(),
        /** With this, the rows are grouped by it too. */
        granularity: GranularitySchema.optional(),
        /** The first and the last day, each a date or a date token; one such day; or a name in `DATE_RANGES`. */
        dateRange: z.union([z.string(), z.tuple([z.string(), z.string()])]).optional(),
      }),
    )
    .max(LIMITS.sortFields)
    .optional(),
  /** By selected dimensions and measures. The dimensions break ties, options in their field's order. */
  order: z.record(z.string(), z.enum(['asc', 'desc'])).optional(),
  limit: z.int().min(0).max(LIMITS.datasetRows).optional(),
  offset: z.int().min(0).optional(),
  /** By default, UTC. */
  timezone: TimeZoneSchema.optional(),
  /** It needs a `dateRange`, or a `runtimeFilter` that gives a date its first and its last day. */
  compareTo: CompareToSchema.strict().optional(),
  /** Each grouping is some of the dimensions. `[]` gives the grand total. */
  totals: z
    .strictObject({ groupings: z.array(DimensionsSchema).max(LIMITS.sortFields) })
    .optional(),
});

export type DatasetSelection = z.infer<typeof SelectionSchema>;

const CellSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type DatasetCell = z.infer<typeof CellSchema>;

const AnswerFieldSchema = z.object({
  name: z.string(),
  type: DimensionTypeSchema,
  label: z.string(),
  format: z.string().optional(),
  currency: z.string().optional(),
  role: z.enum(['dimension', 'measure', 'compare']),
  /** The field or path that it reads. */
  field: z.string().optional(),

  /** Of a dimension: the options of its field, in their order, also those without a row. */
  options: z
    .array(z.object({ value: z.string(), label: z.string(), color: z.string().optional() }))
    .optional(),
  /** The object that its keys are ids of. A record without a name that the caller may read has its id for a label. */
  reference: z.string().optional(),
  /** A record counts under each of its values, so the rows do not add up to the total. */
  isList: z.boolean().optional(),
  granularity: GranularitySchema.optional(),
  /** Every bucket of the date range, or else from the first row's to the last's, with its days. Absent past `LIMITS.datasetPeriods`. */
  periods: z.array(z.object({ value: z.string(), from: z.string(), to: z.string() })).optional(),

  /** Of a measure: its figure where there are no records. That is 0 for counts and sums, and null for most else. */
  empty: CellSchema.optional(),
  /** The records that go into it, unless all do. Add this when its records are opened. */
  filter: JsonSchema.optional(),
  /** The decimals that its figures have at most, if that is known. */
  scale: z.int().optional(),
  /** Some of its figures are null, since their records hold amounts in several currencies. */
  mixesCurrencies: z.boolean().optional(),
});

export type DatasetField = z.infer<typeof AnswerFieldSchema>;

const TABLE_KEYS = {
  /** Keyed by dimension and measure names. Options and lookups come as labels. */
  rows: z.array(z.record(z.string(), CellSchema)),
  /** For each row, the values behind its labels. They tell two rows with one label apart. */
  keys: z.array(z.record(z.string(), CellSchema)),
  /** For each row, a filter. Its records are those of `object` that pass `where` and this, in `timezone`. */
  filters: z.array(JsonSchema),
};

export const DatasetAnswerSchema = z.object({
  ...TABLE_KEYS,
  /** The dimensions, and then each measure with its comparison. */
  fields: z.array(AnswerFieldSchema),
  /** One for each grouping that was asked for. They cover all rows, whatever the `limit`. */
  totals: z.array(z.object({ dimensions: z.array(z.string()), ...TABLE_KEYS })).optional(),
  /** How many rows there are before `limit` and `offset`. */
  total: z.int(),
  object: z.string(),
  /** The dataset's filter, the selection's, and its date ranges. */
  where: JsonSchema,
  timezone: z.string(),
  /** The first and the last day of the earlier period. */
  comparedWith: z.object({ from: z.string(), to: z.string() }).optional(),
});

export type DatasetAnswer = z.infer<typeof DatasetAnswerSchema>;
