import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { FieldSchema, UniqueSchema } from './field.js';
import { ITEM_KEYS, presentationKeys, unsupportedProtection } from './item.js';
import { FieldNameSchema, NameSchema, RenamedFromSchema } from './names.js';
import { ValidationSchema } from './validation.js';

export const SharingModelSchema = z.enum([
  'private',
  'public_read',
  'public_read_write',
  'controlled_by_parent',
]);

export type SharingModel = z.infer<typeof SharingModelSchema>;

const IndexSchema = z.object({
  name: z.string().optional(),
  fields: z.array(NameSchema).min(1).max(12),
  unique: UniqueSchema.optional(),
});

const API_METHODS = ['get', 'list', 'create', 'update', 'delete'];
const USE_SETS =
  'This protection is not supported. Limit access to the object through permission sets';

const FieldsSchema = z
  .record(FieldNameSchema, FieldSchema)
  .refine(
    (fields) => Object.keys(fields).length <= LIMITS.fieldsPerObject,
    `An object has at most ${LIMITS.fieldsPerObject} fields`,
  );

export const ObjectSchema = z.object({
  ...ITEM_KEYS,
  fields: FieldsSchema,
  /** Who reaches a record besides its owner. The default is `private`. See docs/permissions.md. */
  sharingModel: SharingModelSchema.optional(),
  /** The field that gives a record its title. */
  nameField: NameSchema.optional(),
  indexes: z.array(IndexSchema).optional(),
  /** See docs/package-format.md#validations. */
  validations: z.array(ValidationSchema).optional(),
  /** With `enabled: false`, all organizations share the records. */
  tenancy: z.object({ enabled: z.boolean() }).optional(),
  /** @hidden */
  datasource: z.literal('default', 'Only the "default" datasource exists').optional(),
  /** Its earlier names, oldest first. The stored records follow. */
  renamedFrom: RenamedFromSchema.optional(),
  /** @hidden */
  requiredPermissions: unsupportedProtection('Give access to the object through permission sets.'),
  /** @hidden */
  enable: z
    .object({
      apiEnabled: z.literal(true, USE_SETS).optional(),
      apiMethods: z
        .array(z.string())
        .refine((methods) => API_METHODS.every((method) => methods.includes(method)), USE_SETS)
        .optional(),
    })
    .optional(),
  /** @hidden */
  access: z.object({ default: z.literal('public', USE_SETS).optional() }).optional(),
  ...presentationKeys('pluralLabel', 'icon', 'titleFormat', 'highlightFields', 'fieldGroups'),
});

export type ObjectDefinition = z.infer<typeof ObjectSchema>;

/** Adds fields to an object of another package. */
export const ObjectExtensionSchema = z.object({
  ...ITEM_KEYS,
  /** The object that gets the fields. */
  extend: NameSchema,
  /** @hidden */
  validations: unsupportedProtection('Put the rules on the object itself.'),
  fields: FieldsSchema,
});

export type ObjectExtensionDefinition = z.infer<typeof ObjectExtensionSchema>;
