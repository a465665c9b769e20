import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { DIMENSION_TYPES } from './field-types.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

/** What the name of a measure ends in, for its figure of the earlier period. */
export const COMPARE_SUFFIX = '__compare';

/** The name of a dimension or a measure. */
const MemberNameSchema = z
  .string()
  .regex(/^[A-Za-z]\w{0,99}$/, 'A name starts with a letter and holds only letters, digits and "_"')
  .refine((name) => !name.endsWith(COMPARE_SUFFIX), `A name cannot end in "${COMPARE_SUFFIX}"`);

const MEMBER_KEYS = {
  name: MemberNameSchema,
  label: z.string().optional(),
  description: z.string().optional(),
  /** The name that it had, or all that it has had. Reports and dashboards follow. */
  renamedFrom: z.union([MemberNameSchema, z.array(MemberNameSchema).max(100)]).optional(),
};

export const GranularitySchema = z.enum(['day', 'week', 'month', 'quarter', 'year']);
export type Granularity = z.infer<typeof GranularitySchema>;

export const DimensionTypeSchema = z.enum(DIMENSION_TYPES);

const DimensionSchema = z.object({
  ...MEMBER_KEYS,
  /** A field, or a path such as `firm.industry`. */
  field: z.string().min(1),
  /** The field's own type decides. */
  type: DimensionTypeSchema.optional(),
  dateGranularity: GranularitySchema.optional(),
});

/** Something to group records by. */
export type Dimension = z.infer<typeof DimensionSchema>;

const MeasureSchema = z
  .object({
    ...MEMBER_KEYS,
    aggregate: z.enum(['count', 'count_distinct', 'sum', 'avg', 'min', 'max']).optional(),
    field: z.string().min(1).optional(),
    /** Only the records that pass this count for the measure. */
    filter: JsonSchema.optional(),
    /** Worked out from other measures, in their order. */
    derived: z
      .object({
        op: z.enum(['ratio', 'sum', 'difference', 'product']),
        of: z.array(z.string()).min(1).max(LIMITS.datasetMembers),
      })
      .optional(),
    /** A pattern such as `0,0.00` or `0.0%`. */
    format: z.string().optional(),
    /** A code such as `EUR`. By default, that of the field. */
    currency: z.string().optional(),
    ...presentationKeys('certified'),
  })
  .superRefine(({ aggregate, field, derived, filter }, context) => {
    const refuse = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (derived) {
      if (filter !== undefined) refuse('filter', 'Filter the measures that it is derived from');
      if (derived.op === 'ratio' && derived.of.length !== 2) {
        refuse('derived', 'A ratio is of two measures');
      }
    } else if (!aggregate) refuse('aggregate', 'A measure needs an "aggregate", or is "derived"');
    else if (aggregate !== 'count' && (field ?? '*') === '*') {
      refuse('field', `"${aggregate}" needs a "field"`);
    }
  });

/** A figure for each group of records. */
export type Measure = z.infer<typeof MeasureSchema>;

export const DatasetSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  object: NameSchema,
  /** The lookups that its paths go through. They need not be listed. */
  include: z.array(z.string()).optional(),
  /** Only the records that pass this count, for all figures. */
  filter: JsonSchema.optional(),
  /** What the records can be grouped by. */
  dimensions: z.array(DimensionSchema).max(LIMITS.datasetMembers).optional(),
  /** The figures to work out for each group. */
  measures: z.array(MeasureSchema).max(LIMITS.datasetMembers).optional(),
});

export type DatasetDefinition = z.infer<typeof DatasetSchema>;
