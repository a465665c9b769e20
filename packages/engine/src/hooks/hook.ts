import {
  isRefusal,
  type CallerKey,
  type Expression,
  type ObjectsmithError,
  type Powers,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { ConfigHook, HookContext, JsonObject } from '@objectsmith/spec';
import type { Allowance } from '../bodies/allowance.js';
import type { BodyRecords } from '../bodies/body-records.js';
import type { Cause } from '../changes/cause.js';
import type { Schema } from '../model/schema.js';
import { validationFailed, type FieldError } from '../write/validation-failed.js';

/** The records that a hook reaches, in its write's transaction. */
export interface HookReach {
  records: BodyRecords;
  /** Holds some records still. Absent where a transaction writes alone. */
  lock: ((object: string, ids: readonly string[]) => Promise<void>) | undefined;
  /** Waits for the organization's other writes of the hook's object whose hooks have searched it. */
  takeTurn(): Promise<void>;
}

/** Where a hook runs, and for whom. */
export interface HookScene {
  schema: Schema;
  store: Transaction;
  cause: Cause;
  /** That of the body which led to this write, if one did. */
  allowance: Allowance | undefined;
  organizationId: string | null;
  userId: string | null;
  /** The writer's API key, if that limits hooks to some objects. */
  key: CallerKey | undefined;
  /** The most that the writer's session or key may do. */
  ceiling: Powers | undefined;
  /** Without the terms of a body, it is the reach of a hook in the config. */
  reach(body?: { runAs: 'writer' | 'system'; allowance: Allowance }): HookReach;
}

/** What a hook may ask of the write that set it off. */
export interface HookedWrite extends HookScene {
  holds(condition: Expression): Promise<boolean>;
  /** Refuses the write if a value that it was given is not valid. */
  refuseIfFailed(): void;
}

/** A hook of either kind. It gives the input as it leaves it, and refuses by throwing. */
export interface Hook extends Pick<ConfigHook, 'object' | 'events' | 'priority'> {
  run(context: HookContext, write: HookedWrite): Promise<JsonObject>;
}

/** A hook's author refuses a write, with words for its caller. */
export function hookRefusal(message: string): ObjectsmithError {
  return validationFailed([{ field: null, code: 'hook_refused', message }]);
}

/** A hook was stopped at a limit. */
export function hookFailure(message: string): ObjectsmithError {
  return validationFailed([{ field: null, code: 'hook_failed', message }]);
}

/** Whether an error is a hook's refusal or failure, as `code` says. */
export function isFromHook(error: unknown, code: 'hook_refused' | 'hook_failed'): boolean {
  const fields = isRefusal(error) ? (error.details?.fields as FieldError[] | undefined) : undefined;
  return fields?.[0]?.code === code;
}
