import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { didYouMean } from '../nearest-name.js';
import { ExpressionSchema } from './expression.js';
import { holdsFiles } from './field-files.js';
import { FIELD_TYPES, isComputed, isIndexable, fieldTraits } from './field-types.js';
import { formerNamesOf } from './former-names.js';
import { presentationKeys, unsupportedProtection } from './item.js';
import { NameSchema, RenamedFromSchema } from './names.js';

export const AggregateFunctionSchema = z.enum(['count', 'sum', 'avg', 'min', 'max']);
export type AggregateFunction = z.infer<typeof AggregateFunctionSchema>;

/** `true` and `"organization"` mean the same: unique within each organization. */
export const UniqueSchema = z.union([z.boolean(), z.enum(['organization', 'global'])]);

const OptionSchema = z.object({
  /** What is stored. */
  value: z.string().min(1),
  label: z.string().optional(),
  /** New records get this option. */
  default: z.boolean().optional(),
  /** Its earlier values, which stored records then follow. See docs/moving-data.md. */
  renamedFrom: z
    .union([z.string(), z.array(z.string()).max(LIMITS.records)], {
      error: 'An earlier value, or a list of them',
    })
    .optional(),
  // An older option may hold any value here. It has to stay readable, so the checks refuse that, and not the schema.
  /** An expression. The option is offered only while it holds. */
  visibleWhen: JsonSchema.optional(),
  ...presentationKeys('color', 'icon', 'description'),
});

const SummarySchema = z.object({
  /** The object of the child records. */
  object: NameSchema,
  function: AggregateFunctionSchema,
  /** The children's field. A count needs none. */
  field: NameSchema.optional(),
  /** The children's lookup to this object, if they have several. */
  relationshipField: NameSchema.optional(),
  /** Only the children that pass this filter count. */
  filter: JsonSchema.optional(),
});

const AcceptedSchema = z
  .string()
  .regex(
    /^(\.[^\s,/]+|[\w.+-]+\/([\w.+-]+|\*)|\*\/\*)$/,
    'Expected a media type or an ending, as in "application/pdf", "image/*" or ".csv"',
  );

const HIDE_INSTEAD = 'Hide the field in a permission set.';

const FieldKeysSchema = z.object({
  type: z.enum(FIELD_TYPES, {
    error: ({ input }) =>
      typeof input === 'string'
        ? `"${input}" is not a field type.${didYouMean(input, FIELD_TYPES)}`
        : 'A field needs a "type"',
  }),
  label: z.string().optional(),
  /** Refuses null, blank text and an empty list. */
  required: z.boolean().optional(),
  /** `true` and `"organization"` mean within each organization, and `"global"` across all. */
  unique: UniqueSchema.optional(),
  /** A value, or an expression written as `{dialect: "cel", source}`. */
  defaultValue: JsonSchema.optional(),
  /** Users cannot set it. Seeds, hooks and system flows can. */
  readonly: z.boolean().optional(),
  /** Only for user interfaces. To keep a field from someone, use a permission set. */
  hidden: z.boolean().optional(),
  /** The field holds a list of values. */
  multiple: z.boolean().optional(),
  /** Search looks here. If no field says so, it looks in all text fields. */
  searchable: z.boolean().optional(),
  maxLength: z.int().min(1).optional(),
  minLength: z.int().min(0).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  /** The number of decimals. A value that is sent with more is refused, not rounded. */
  scale: z.int().min(0).max(LIMITS.numberDigits).optional(),
  // Other types have always ignored it, whatever it is.
  /** How many numbers a vector holds. */
  dimensions: JsonSchema.optional(),
  options: z.array(OptionSchema).optional(),
  /** Media types or endings, such as `image/*` or `.csv`. */
  accept: z.array(AcceptedSchema).max(100).optional(),
  /** The size of one file, in bytes. */
  maxSize: z.int().min(1).optional(),
  /** The object that a lookup points at. */
  reference: NameSchema.optional(),
  /**
   * What happens when the target is deleted. The default is `set_null`, which a required lookup
   * treats as `restrict`.
   */
  deleteBehavior: z.enum(['set_null', 'restrict', 'cascade']).optional(),
  /** The field is required while this holds. */
  requiredWhen: ExpressionSchema.optional(),
  /** The field cannot change if this holds both before and after a write. */
  readonlyWhen: ExpressionSchema.optional(),
  /** Gives the value. On any type but a formula, it is worked out at each write and stored. */
  expression: ExpressionSchema.optional(),
  /** Fills existing records when the field is added. See docs/moving-data.md. */
  backfill: ExpressionSchema.optional(),
  summaryOperations: SummarySchema.optional(),
  /** Such as `T-{0000}`. It may also hold parts of the date. See docs/dates.md. */
  autonumberFormat: z
    .string()
    .regex(/\{0+\}/, 'A format holds its counter, as in "T-{0000}"')
    .optional(),
  /** Its earlier names, oldest first. The stored values follow. */
  renamedFrom: RenamedFromSchema.optional(),
  /** @hidden */
  internal: unsupportedProtection(HIDE_INSTEAD),
  /** @hidden */
  maskingRule: unsupportedProtection(HIDE_INSTEAD),
  /** @hidden */
  requiredPermissions: unsupportedProtection(HIDE_INSTEAD),
  ...presentationKeys('name', 'description', 'placeholder', 'inlineHelpText', 'helpText', 'group'),
  ...presentationKeys('icon', 'format', 'widget', 'rows', 'step', 'language', 'sortable'),
  ...presentationKeys('visibleWhen', 'currency', 'currencyConfig', 'precision', 'returnType'),
});

export type FieldDefinition = z.infer<typeof FieldKeysSchema>;

/** Every key that a field can have. */
export const FIELD_KEYS = Object.keys(FieldKeysSchema.shape);

const DimensionsSchema = z.int().min(1).optional();

const NOT_FOR_SECRETS = [
  ['defaultValue', 'whoever reads the object would read that'],
  ['expression', 'its value could be worked out from other fields'],
  ['backfill', 'change the type of the field that holds the values instead'],
  ['searchable', 'a search would give its value away'],
] as const;

/** The keys of a field that contradict each other or its type, each with the reason. */
function* contradictions(field: FieldDefinition): Generator<[key: string, message: string]> {
  const { type, options = [], summaryOperations: summary } = field;
  const { needs, count, keys, isSecret } = fieldTraits(field);
  if (needs === 'reference' && !field.reference) {
    yield [needs, `A ${type} field names its object in "reference"`];
  }
  if (needs === 'expression' && !field.expression) {
    yield [needs, `A ${type} needs an "expression"`];
  }
  if (needs === 'summaryOperations' && !summary) {
    yield [needs, `A ${type} needs "summaryOperations"`];
  }
  if (summary && summary.function !== 'count' && !summary.field) {
    yield ['summaryOperations', `"${summary.function}" needs a "field"`];
  }
  if (needs === 'options' && options.length === 0) {
    yield [needs, `A ${type} field needs at least one option`];
  }
  if (new Set(options.map((option) => option.value)).size < options.length) {
    yield ['options', 'Two options have the same value'];
  }
  const claimed = options.flatMap((option) =>
    [...new Set(formerNamesOf(option))].filter((former) => former !== option.value),
  );
  const twice = claimed.toSorted().find((value, at, all) => value === all[at + 1]);
  if (twice !== undefined) yield ['options', `Two options are "renamedFrom" "${twice}"`];
  if (field.backfill !== undefined && isComputed(field)) {
    yield ['backfill', 'The server works this field out, so it takes no "backfill"'];
  }
  for (const key of ['defaultValue', 'backfill', 'expression'] as const) {
    if (holdsFiles(field) && (field[key] ?? null) !== null) {
      yield [key, `A file is uploaded, so its field takes no "${key}"`];
    }
  }
  if (field.multiple && count === 'one') {
    yield ['multiple', `A ${type} field holds one value`];
  }
  if (field.unique && !isIndexable(field)) {
    yield ['unique', 'Only a stored field with a single plain value can be unique'];
  }
  for (const [key, reason] of isSecret ? NOT_FOR_SECRETS : []) {
    if ((field[key] ?? false) !== false) yield [key, `A ${type} takes no "${key}": ${reason}`];
  }
  if (keys.includes('dimensions') && !z.validate(DimensionsSchema, field.dimensions)) {
    yield ['dimensions', '"dimensions" is a whole number above 0'];
  }
  if ((field.min ?? -Infinity) > (field.max ?? Infinity)) yield ['min', '"min" is above "max"'];
  if ((field.minLength ?? 0) > (field.maxLength ?? Infinity)) {
    yield ['minLength', '"minLength" is above "maxLength"'];
  }
}

export const FieldSchema = FieldKeysSchema.superRefine((field, context) => {
  for (const [key, message] of contradictions(field)) {
    context.addIssue({ code: 'custom', path: [key], message });
  }
});
