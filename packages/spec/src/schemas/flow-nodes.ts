import { z } from 'zod';
import { JsonObjectSchema, JsonSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { ApprovalConfigSchema, ApprovalReviseConfigSchema } from './approval-node.js';
import { FunctionNameSchema } from './app-function.js';
import { ExpressionSchema } from './expression.js';
import { NameSchema } from './names.js';
import { NotifyConfigSchema } from './notice.js';
import { LoopConfigSchema, MapConfigSchema, TryCatchConfigSchema } from './repeating-nodes.js';
import { ScheduleSchema } from './schedule.js';
import { TimeRelativeSchema } from './time-relative.js';
import { ParallelConfigSchema, ScreenConfigSchema, WaitConfigSchema } from './pausing-nodes.js';
import { VariableNameSchema } from './variable-name.js';

/** The writes that each record trigger answers to. */
export const RECORD_TRIGGERS = {
  'record-after-create': ['create'],
  'record-after-update': ['update'],
  'record-after-write': ['create', 'update'],
  'record-after-delete': ['delete'],
} as const;

const OUTPUT = { outputVariable: VariableNameSchema.optional() };

const matching = {
  objectName: NameSchema,
  filter: JsonObjectSchema,
  multi: z.boolean().optional(),
  limit: z.int().min(1).max(LIMITS.flowMatches).optional(),
  ...OUTPUT,
};

/** The config of each type of node that runs here. */
export const NODE_CONFIGS = {
  start: z.object({
    triggerType: z.string().optional(),
    objectName: NameSchema.optional(),
    condition: ExpressionSchema.optional(),
    schedule: ScheduleSchema.optional(),
    timeRelative: TimeRelativeSchema.optional(),
    /** The lookups of `record` that hold their records, in place of ids. */
    expand: z.array(NameSchema).optional(),
    perOrganization: z.boolean().optional(),
    hookId: z.string().optional(),
    secret: z.string().optional(),
    organization: z.string().optional(),
  }),
  decision: z.object({}),
  end: z.object({
    outcome: z.enum(['completed', 'refused']).optional(),
    message: z.string().optional(),
  }),
  assignment: z.object({ assignments: z.record(VariableNameSchema, JsonSchema) }),
  get_record: z.object({
    objectName: NameSchema,
    filter: JsonObjectSchema.optional(),
    fields: z.array(z.string()).optional(),
    multi: z.boolean().optional(),
    limit: z.int().min(1).max(LIMITS.records).optional(),
    ...OUTPUT,
  }),
  create_record: z.object({ objectName: NameSchema, fields: JsonObjectSchema, ...OUTPUT }),
  update_record: z.object({ ...matching, fields: JsonObjectSchema }),
  delete_record: z.object(matching),
  loop: LoopConfigSchema,
  map: MapConfigSchema,
  try_catch: TryCatchConfigSchema,
  script: z.object({
    function: FunctionNameSchema,
    inputs: JsonObjectSchema.optional(),
    ...OUTPUT,
  }),
  subflow: z.object({ flowName: NameSchema, input: JsonObjectSchema.optional(), ...OUTPUT }),
  notify: NotifyConfigSchema,
  approval: ApprovalConfigSchema,
  approval_revise: ApprovalReviseConfigSchema,
  screen: ScreenConfigSchema,
  wait: WaitConfigSchema,
  parallel: ParallelConfigSchema,
  http: z.object({
    url: z.string(),
    method: z
      .string()
      .regex(/^(GET|POST|PUT|PATCH|DELETE)$/i, 'Expected GET, POST, PUT, PATCH or DELETE')
      .optional(),
    headers: z.record(z.string(), z.string()).optional(),
    body: JsonSchema.optional(),
    signingSecret: z.string().optional(),
    timeoutMs: z.int().min(1).optional(),
    ...OUTPUT,
  }),
};

export type NodeType = keyof typeof NODE_CONFIGS;

export type NodeConfigs = { [Type in NodeType]: z.infer<(typeof NODE_CONFIGS)[Type]> };
