import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { FIELD_TYPES } from './field-types.js';

/** What a screen's field may say of its values, in the words of an object's field. */
export const SCREEN_FIELD_RULES = {
  required: z.boolean().optional(),
  multiple: z.boolean().optional(),
  reference: z.string().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  scale: z.int().min(0).optional(),
  minLength: z.int().min(0).optional(),
  maxLength: z.int().min(1).optional(),
};

const ScreenFieldSchema = z.object({
  name: z.string(),
  label: z.string().optional(),
  type: z.enum(FIELD_TYPES),
  ...SCREEN_FIELD_RULES,
  options: z.array(z.object({ value: z.string(), label: z.string().optional() })).optional(),
  defaultValue: JsonSchema.optional(),
  placeholder: z.string().optional(),
  helpText: z.string().optional(),
  visibleWhen: z.string().optional(),
});

export type ScreenField = z.infer<typeof ScreenFieldSchema>;

/** What a run shows its user: a `screen` node's config with its templates filled in. */
export const ScreenSchema = z.object({
  /** Differs each time that a node is shown. Send it back as `screenId`, and no other screen takes the inputs. */
  id: z.string(),
  nodeId: z.string(),
  /** Its user started the run by hand, and so may cancel it. */
  mayCancel: z.boolean(),
  title: z.string().optional(),
  description: z.string().optional(),
  fields: z.array(ScreenFieldSchema),
  /** It is an object's form. Save the record, and resume with its id under `idVariable`. */
  kind: z.literal('object-form').optional(),
  objectName: z.string().optional(),
  mode: z.enum(['create', 'edit']).optional(),
  recordId: z.string().optional(),
  defaults: JsonObjectSchema.optional(),
  idVariable: z.string().optional(),
});

export type Screen = z.infer<typeof ScreenSchema>;
