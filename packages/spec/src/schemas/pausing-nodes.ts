import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { ExpressionSchema } from './expression.js';
import { RegionSchema } from './flow.js';
import { NameSchema } from './names.js';
import { SCREEN_FIELD_RULES } from './screen.js';
import { VariableNameSchema } from './variable-name.js';

const FieldConfigSchema = z.object({
  name: VariableNameSchema,
  label: z.string().optional(),
  /** A field type. The default is `text`. */
  type: z.string().optional(),
  ...SCREEN_FIELD_RULES,
  /** Values, or `{value, label}`; or a template that gives a list of those. */
  options: z.union([z.array(JsonSchema), z.string()]).optional(),
  defaultValue: JsonSchema.optional(),
  placeholder: z.string().optional(),
  helpText: z.string().optional(),
  /** A condition over the screen's other inputs and the flow's variables. */
  visibleWhen: ExpressionSchema.optional(),
});

export const ScreenConfigSchema = z.object({
  title: z.string().optional(),
  description: z.string().optional(),
  fields: z
    .array(FieldConfigSchema)
    .max(LIMITS.screenFields)
    .refine(
      (fields) => new Set(fields.map(({ name }) => name)).size === fields.length,
      'Two fields have the same name',
    )
    .optional(),
  /** By default it pauses if it has fields or a form. */
  waitForInput: z.boolean().optional(),
  /** Shows this object's form in place of `fields`. */
  objectName: NameSchema.optional(),
  mode: z.enum(['create', 'edit']).optional(),
  /** For `edit`: the record that the form changes. */
  recordId: z.string().optional(),
  /** The values that the form starts with. */
  defaults: JsonObjectSchema.optional(),
  /** Gets the id of the saved record. */
  idVariable: VariableNameSchema.optional(),
});

export const WaitConfigSchema = z
  .object({
    /** The default is `timer`. `webhook` and `manual` are other words for `signal`. */
    eventType: z.enum(['timer', 'signal', 'webhook', 'manual']).optional(),
    /** An ISO 8601 duration, such as `PT15M` or `P3D`. */
    timerDuration: z.string().optional(),
    /** A date or a moment, in place of a duration. */
    until: z.string().optional(),
    signalName: z.string().max(LIMITS.nameLength).optional(),
    /** A signal that has not come by then fails the node. */
    timeoutMs: z.int().min(1).optional(),
    /** Gets the signal's inputs. */
    outputVariable: VariableNameSchema.optional(),
  })
  .refine(
    ({ eventType = 'timer', timerDuration, until }) =>
      eventType !== 'timer' || (timerDuration === undefined) !== (until === undefined),
    'A timer takes either "timerDuration" or "until"',
  );

export const ParallelConfigSchema = z.object({
  branches: z
    .array(z.object({ name: z.string().optional(), ...RegionSchema.shape }))
    .max(LIMITS.flowBranches),
});
