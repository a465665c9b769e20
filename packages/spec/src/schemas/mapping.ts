import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

const HeaderSchema = z.string().max(500);
const MOST_PARTS = 20;

const FieldMappingSchema = z.object({
  /** A column's header. `join` takes several, and `constant` needs none. */
  source: z.union([HeaderSchema, z.array(HeaderSchema).max(MOST_PARTS)]).optional(),
  /** A field. `split` takes several. */
  target: z.union([NameSchema, z.array(NameSchema).min(1).max(MOST_PARTS)]),
  /** `none`, `map`, `constant`, `lookup`, `split` or `join`. An import refuses a mapping with any other. */
  transform: z.string().optional(),
  params: z
    .looseObject({
      valueMap: JsonObjectSchema.optional(),
      value: JsonSchema.optional(),
      separator: z.string().max(20).optional(),
    })
    .optional(),
});

export type FieldMapping = z.infer<typeof FieldMappingSchema>;

/** How the columns of a kind of file become the fields of an object. */
export const MappingSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  targetObject: NameSchema,
  mode: z.enum(['insert', 'update', 'upsert']).optional(),
  /** The fields that tie a row to a stored record. */
  upsertKey: z.array(NameSchema).max(LIMITS.sortFields).optional(),
  fieldMapping: z.array(FieldMappingSchema).max(LIMITS.fieldsPerObject),
  ...presentationKeys('sourceFormat'),
});

export type MappingDefinition = z.infer<typeof MappingSchema>;
