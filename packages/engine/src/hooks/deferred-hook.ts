import type { CallerKey, Powers } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import {
  retryRuleOf,
  type HookContext,
  type HookDefinition,
  type JsonObject,
} from '@objectsmith/spec';
import { causesOf, type Cause } from '../changes/cause.js';
import type { ObjectModel } from '../model/object-model.js';
import type { HookScene } from './hook.js';

/** A run of an `async` hook that waits for its write to commit. It is plain JSON, to be stored. */
export interface DeferredRun {
  hook: string;
  packageId: string | null;
  organizationId: string | null;
  userId: string | null;
  /** It is kept here, so that revoking the key frees no run of its limits. */
  key?: CallerKey | undefined;
  /** Likewise, the most that the writer's session or key might do. */
  ceiling?: Powers | undefined;
  retry: ReturnType<typeof retryRuleOf>;
  tableId: string;
  /** Its records are keyed by field id, so that a rename meanwhile does not matter. */
  seen: HookContext;
  /** What led to its write, nearest first, so that the limits on chains hold across the wait. */
  causes: Cause[];
}

/** Stores a run in its write's transaction, for someone to hand back to the engine after the commit. */
export type QueueHook = (transaction: Transaction, run: DeferredRun) => Promise<void>;

export function deferredRun(
  hook: HookDefinition,
  seen: HookContext,
  { schema, cause, organizationId, userId, key, ceiling }: HookScene,
): DeferredRun {
  const model = schema.known(hook.object);
  return {
    hook: hook.name,
    packageId: schema.registry.served({ type: 'hook', name: hook.name })?.packageId ?? null,
    organizationId,
    userId,
    key,
    ceiling,
    retry: retryRuleOf(hook),
    tableId: model.tableId,
    seen: rekeyed(seen, new Map(fieldIds(model))),
    causes: causesOf(cause)
      .filter(({ kind, parent }) => kind !== 'hook' || parent)
      .map(({ parent, changeId, ...own }) => own),
  };
}

/** The cause of a deferred run. Its root names the hook, since the run is a change of its own. */
export function causeOfRun({ hook, causes }: DeferredRun): Cause {
  const root: Cause = { kind: 'hook', subject: hook };
  return causes.reduceRight((parent, cause) => ({ ...cause, parent }), root);
}

/** What a deferred run sees, by today's names. */
export function seenBy({ seen }: DeferredRun, model: ObjectModel): HookContext {
  return rekeyed(seen, new Map(fieldIds(model).map(([name, id]) => [id, name])));
}

/** A field that has no column has no id either. */
function fieldIds({ allFields }: ObjectModel): [name: string, id: string][] {
  return [...allFields.values()].map(({ name, storage }) => [name, storage?.fieldId ?? name]);
}

function rekeyed(seen: HookContext, keys: ReadonlyMap<string, string>): HookContext {
  const rekey = (record: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(record).flatMap(([old, value]) => {
        const key = keys.get(old);
        return key === undefined ? [] : [[key, value]];
      }),
    );
  const { input, previous, record } = seen;
  return {
    ...seen,
    input: rekey(input),
    previous: previous && rekey(previous),
    record: record && rekey(record),
  };
}
