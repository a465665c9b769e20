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
  /** More than one record may match. */
  multi: z.boolean().optional(),
  limit: z.int().min(1).max(LIMITS.flowMatches).optional(),
  ...OUTPUT,
};

/** The config of each type of node that runs here. */
export const NODE_CONFIGS = {
  /** Says what starts the flow. Without a trigger, it is started by hand. See docs/flows.md. */
  start: z.object({
    /** `record-after-create`, `-update`, `-write` or `-delete`, or `api` for a signed request. */
    triggerType: z.string().optional(),
    /** The object whose writes start it. */
    objectName: NameSchema.optional(),
    /** It starts only if this holds. */
    condition: ExpressionSchema.optional(),
    schedule: ScheduleSchema.optional(),
    /** Starts a run each day for each record whose date has come. */
    timeRelative: TimeRelativeSchema.optional(),
    /** The lookups of `record` that hold their records, in place of ids. */
    expand: z.array(NameSchema).optional(),
    /** Behind a wall, a schedule runs once in each organization. */
    perOrganization: z.boolean().optional(),
    /** For `api`: the last part of its address. */
    hookId: z.string().optional(),
    /** For `api`: what requests are signed with. It is stored encrypted, apart from the flow. */
    secret: z.string().optional(),
    /** For `api` behind a wall: the id or slug of the organization that it runs in. */
    organization: z.string().optional(),
  }),
  /** Takes the first edge whose `condition` holds, or else the one with `isDefault`. */
  decision: z.object({}),
  /** With the outcome `refused`, it fails the run with its `message`. */
  end: z.object({
    outcome: z.enum(['completed', 'refused']).optional(),
    message: z.string().optional(),
  }),
  /** Sets variables. */
  assignment: z.object({ assignments: z.record(VariableNameSchema, JsonSchema) }),
  /** Gives a record or null, or with `multi` a list. */
  get_record: z.object({
    objectName: NameSchema,
    filter: JsonObjectSchema.optional(),
    fields: z.array(z.string()).optional(),
    multi: z.boolean().optional(),
    limit: z.int().min(1).max(LIMITS.records).optional(),
    ...OUTPUT,
  }),
  /** Creates a record, and gives it. */
  create_record: z.object({ objectName: NameSchema, fields: JsonObjectSchema, ...OUTPUT }),
  /** Changes the records that match, and gives their number. */
  update_record: z.object({ ...matching, fields: JsonObjectSchema }),
  /** Deletes the records that match, and gives their number. */
  delete_record: z.object(matching),
  /** Runs its `body` for each member of a list. */
  loop: LoopConfigSchema,
  /** Runs another flow for each member of a list, and gives a list of its outputs. */
  map: MapConfigSchema,
  /** Runs `try`. If that fails, its writes are taken back and `catch` runs. See docs/runs.md. */
  try_catch: TryCatchConfigSchema,
  /** Calls a function of the app's config, and gives what it returns. See docs/functions.md. */
  script: z.object({
    function: FunctionNameSchema,
    inputs: JsonObjectSchema.optional(),
    ...OUTPUT,
  }),
  /** Runs another flow, and gives its output variables. */
  subflow: z.object({ flowName: NameSchema, input: JsonObjectSchema.optional(), ...OUTPUT }),
  /** Tells members of something, in their inbox or by mail. See docs/notifications.md. */
  notify: NotifyConfigSchema,
  /** Waits until people have decided on the record. See docs/approvals.md. */
  approval: ApprovalConfigSchema,
  /** Waits until a request that was sent back is submitted again. */
  approval_revise: ApprovalReviseConfigSchema,
  /** Asks the run's user for input. See docs/screens-and-waits.md. */
  screen: ScreenConfigSchema,
  /** Pauses the run until a time or a signal. */
  wait: WaitConfigSchema,
  /** Runs several branches, and goes on when all have ended. */
  parallel: ParallelConfigSchema,
  /** Calls a host that `OS_HTTP_ALLOW` lists, and gives `{status, body}`. */
  http: z.object({
    url: z.string(),
    method: z
      .string()
      .regex(/^(GET|POST|PUT|PATCH|DELETE)$/i, 'Expected GET, POST, PUT, PATCH or DELETE')
      .optional(),
    headers: z.record(z.string(), z.string()).optional(),
    body: JsonSchema.optional(),
    /** Signs the call. Like a secret header, it is stored encrypted, apart from the flow. */
    signingSecret: z.string().optional(),
    timeoutMs: z.int().min(1).optional(),
    ...OUTPUT,
  }),
};

export type NodeType = keyof typeof NODE_CONFIGS;

export type NodeConfigs = { [Type in NodeType]: z.infer<(typeof NODE_CONFIGS)[Type]> };
