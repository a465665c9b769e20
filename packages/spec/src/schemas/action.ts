import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { BodySchema } from './body.js';
import { ExpressionSchema } from './expression.js';
import { FieldSchema } from './field.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

export const ActionLocationSchema = z.enum([
  'list_toolbar',
  'list_item',
  'record_header',
  'record_more',
  'record_related',
  'record_section',
]);

export type ActionLocation = z.infer<typeof ActionLocationSchema>;

export const HttpMethodSchema = z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);

const { shape: FIELD } = FieldSchema;

/** The keys that a param shares with a field. */
export const ParamKeysSchema = z.object({
  type: FIELD.type.optional(),
  required: FIELD.required,
  options: FIELD.options,
  defaultValue: FIELD.defaultValue,
  multiple: FIELD.multiple,
  reference: FIELD.reference,
  accept: FIELD.accept,
  maxSize: FIELD.maxSize,
  minLength: FIELD.minLength,
  maxLength: FIELD.maxLength,
  min: FIELD.min,
  max: FIELD.max,
  scale: FIELD.scale,
  ...presentationKeys('label', 'placeholder', 'helpText'),
});

const ParamSchema = z.object({
  /** By default, that of its `field`. */
  name: z
    .string()
    .regex(/^(?!__)\w{1,100}$/, 'A name holds only letters, digits and "_"')
    .optional(),
  /** A field of the action's object, whose definition it borrows. */
  field: NameSchema.optional(),
  ...ParamKeysSchema.shape,
});

export type ActionParam = z.infer<typeof ParamSchema>;

const ConditionSchema = z.union([z.boolean(), ExpressionSchema]);

export const ActionSchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema,
  /** Without one, the action is global. */
  objectName: NameSchema.optional(),
  /** The default is `script`. */
  type: z.enum(['script', 'flow', 'url', 'modal', 'form', 'api']).optional(),
  /** The function, flow, address, form or endpoint. */
  target: z.string().max(LIMITS.linkLength).optional(),
  body: BodySchema.optional(),
  /** Whose permissions a script has. The default is `user`: its caller's. */
  runAs: z.enum(['user', 'system']).optional(),
  params: z.array(ParamSchema).max(LIMITS.fieldsPerObject).optional(),
  /** Where Studio offers it. One that Studio does not know is passed over. */
  locations: z.array(z.string()).optional(),
  /** Whether it is offered for a record. */
  visible: ConditionSchema.optional(),
  /** Whether its button is greyed out. */
  disabled: ConditionSchema.optional(),
  /** The capabilities that it takes, all of them. */
  requiredPermissions: z.array(z.string()).optional(),
  /** A further name under which a flow or an endpoint gets the record's id. */
  recordIdParam: z.string().optional(),
  /** For `api`. The default is `POST`. */
  method: HttpMethodSchema.optional(),
  /** For `api`: fixed values that are sent beside the params. */
  bodyExtra: JsonObjectSchema.optional(),
  /** Studio reads the screen again afterwards, even if nothing was written. */
  refreshAfter: z.boolean().optional(),
  label: JsonSchema.optional(),
  ...presentationKeys('confirmText', 'successMessage', 'variant', 'icon', 'ai'),
});

export type ActionDefinition = z.infer<typeof ActionSchema>;

/** The name by which an action is invoked. Where that repeats in a package, its item's name ends in its object's. */
export function invokedName(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}
