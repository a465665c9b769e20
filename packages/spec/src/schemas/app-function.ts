import { z } from 'zod';
import type { JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import type { HookRecords } from './hook.js';

/** What an item calls a function by. Protocol 17 allows any text, as in `billing.closeMonth`. */
export const FunctionNameSchema = z.string().min(1).max(200);

/** A schema of any library that follows Standard Schema, such as Zod, Valibot or ArkType. */
export interface InputSchema<Output = unknown> {
  readonly '~standard': {
    validate(value: unknown): Validated<Output> | Promise<Validated<Output>>;
  };
}

type Validated<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: InputIssues };

/** What a schema finds wrong with an input. */
export type InputIssues = readonly {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}[];

/** Whom a function works for, within its organization. */
export interface FunctionUser {
  id: string;
  email: string;
  name: string;
  organization_id: string | null;
  positions: string[];
}

/** What a function of the app's config is given. */
export interface FunctionContext<Input = JsonObject, Records = HookRecords> {
  /** A script node's `inputs`, or an action's params. A job gives none. */
  input: Input;
  /** The record that an action was invoked on. Null everywhere else. */
  record: JsonObject | null;
  /** Null where no user is behind the call, as in a job or a scheduled flow. */
  user: FunctionUser | null;
  /** Null in a job or a schedule that runs in no organization. */
  organizationId: string | null;
  /** The organization's records, with the permissions of the flow, action or job that calls. */
  records: Records;
  /** All that `records` writes during the work lands together, or not at all. */
  transaction: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** The same for every try at one step. Give it to other systems as an idempotency key. */
  key: string;
  /** Aborts when the time is up. Give it to `fetch`. */
  signal: AbortSignal;
}

type Handler = (context: FunctionContext) => unknown;

const HandlerSchema = z.custom<Handler>(
  (value) => typeof value === 'function',
  'Expected a function',
);

/** A function in an app's config, with what is known of it. */
export const AppFunctionSchema = z.strictObject({
  handler: HandlerSchema,
  input: z
    .custom<InputSchema>(
      (value) => '~standard' in Object(value),
      'Expected a schema of Zod, or of another library that follows Standard Schema',
    )
    .optional(),
  /** How long it may take in a flow or an action. A job has a `timeout` of its own. */
  timeoutMs: z.int().min(1).max(LIMITS.functionMs.most).optional(),
});

export type AppFunction = z.infer<typeof AppFunctionSchema>;

/** The config's `functions`, by name. A bare handler takes any input. */
export type AppFunctions = Record<string, AppFunction | Handler>;
