import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { ExpressionSchema } from './expression.js';
import { presentationKeys } from './item.js';
import { NameSchema } from './names.js';

const RULE_KEYS = {
  name: z.string().optional(),
  /** What the user is told. */
  message: z.string().optional(),
  /** The default, `error`, refuses the write. The others come back in the answer's `warnings`. */
  severity: z.enum(['error', 'warning', 'info']).optional(),
  /** By default, `insert` and `update`. */
  events: z.array(z.enum(['insert', 'update', 'delete'])).optional(),
  active: z.boolean().optional(),
  ...presentationKeys('label', 'description', 'priority', 'tags'),
};

const ScriptSchema = z.object({
  ...RULE_KEYS,
  type: z.enum(['script', 'cross_field']),
  /** For `script` and `cross_field`: the rule is broken when this is true. */
  condition: ExpressionSchema,
  fields: z.array(NameSchema).optional(),
});

const StateMachineSchema = z.object({
  ...RULE_KEYS,
  type: z.literal('state_machine'),
  field: NameSchema,
  /** For `state_machine`: the states that may follow each state. */
  transitions: z.record(z.string(), z.array(z.string())),
  /** For `state_machine`: the states in which a record may begin. */
  initialStates: z.array(z.string()).optional(),
});

const FormatSchema = z
  .object({
    ...RULE_KEYS,
    type: z.literal('format'),
    field: NameSchema,
    /** For `format`: a pattern in RE2 syntax. */
    regex: z.string().optional(),
    format: z.enum(['email', 'url', 'phone', 'json']).optional(),
  })
  .refine((rule) => rule.regex ?? rule.format, 'A format rule needs "regex" or "format"');

const JsonRuleSchema = z.object({
  ...RULE_KEYS,
  type: z.literal('json_schema'),
  field: NameSchema,
  /** For `json_schema`. */
  schema: JsonObjectSchema,
});

const ConditionalKeysSchema = z.object({
  ...RULE_KEYS,
  type: z.literal('conditional'),
  /** For `conditional`: chooses between the rules in `then` and `otherwise`. */
  when: ExpressionSchema,
});

export type ValidationDefinition =
  | z.infer<
      typeof ScriptSchema | typeof StateMachineSchema | typeof FormatSchema | typeof JsonRuleSchema
    >
  | (z.infer<typeof ConditionalKeysSchema> & {
      then: ValidationDefinition;
      otherwise?: ValidationDefinition;
    });

export const ValidationSchema: z.ZodType<ValidationDefinition, ValidationDefinition> = z.lazy(() =>
  z.discriminatedUnion(
    'type',
    [
      ScriptSchema,
      StateMachineSchema,
      FormatSchema,
      JsonRuleSchema,
      ConditionalKeysSchema.extend({
        then: ValidationSchema,
        otherwise: ValidationSchema.optional(),
      }),
    ],
    'A validation\'s "type" is script, cross_field, state_machine, format, json_schema or conditional',
  ),
);
