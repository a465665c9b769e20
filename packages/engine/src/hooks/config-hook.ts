import { isOverLimit, isRefusal, ObjectsmithError } from '@objectsmith/core';
import { toJson, type ConfigHook, type HookRecords } from '@objectsmith/spec';
import { wholePage } from '../bodies/whole-page.js';
import { CallLine } from './call-line.js';
import { hookFailure, hookRefusal, isFromHook, type Hook } from './hook.js';
import { LostUpdateGuard } from './lost-update-guard.js';

/** A function of the app's config as a hook. */
export function configHook(hook: ConfigHook): Hook {
  const contested = new Set<string>();
  const run: Hook['run'] = async (seen, write) => {
    const reach = write.reach();
    const guard = new LostUpdateGuard(reach, hook.object, contested);
    const name = `${hook.name ?? seen.event} of "${hook.object}"`;
    const line = new CallLine();
    const records: HookRecords = {
      get: line.of((object, id) => guard.records.get(object, id)),
      create: line.of((object, data) => guard.records.create(object, data)),
      update: line.of((target, data) => guard.records.update(target, data)),
      delete: line.of((target) => guard.records.delete(target)),
      readSecret: line.of((target, field) => reach.records.readSecret(target, field)),
      find: line.of((object, query = {}) =>
        wholePage(
          (asked) => guard.records.find(object, asked),
          object,
          query,
          (message) => hookFailure(`The hook ${name} failed. ${message}`),
        ),
      ),
    };
    const context = { ...structuredClone(seen), records };
    try {
      await hook.handler(context);
    } catch (error) {
      const met = guard.clash ?? forCaller(error, name);
      // A function may trust its types. If it trips over a value of another, the caller is at fault.
      if (met instanceof HookDefect) write.refuseIfFailed();
      throw met;
    } finally {
      await line.end();
    }
    if (guard.clash) throw guard.clash;
    return toJson(context.input);
  };
  return { ...hook, run };
}

/**
 * What a function threw, as its write's caller is to meet it. A plain error is meant for them, here or
 * in a hook that this one set off. What `ctx.records` refused was not their request, so it is a defect,
 * unless it met a lock.
 */
function forCaller(error: unknown, hook: string): Error {
  if (error instanceof Error && error.constructor === Error && !('code' in error)) {
    return hookRefusal(error.message);
  }
  const passes =
    error instanceof ObjectsmithError &&
    (!isRefusal(error) ||
      isOverLimit(error) ||
      error.code === 'RECORD_LOCKED' ||
      isFromHook(error, 'hook_refused') ||
      isFromHook(error, 'hook_failed'));
  return passes ? error : new HookDefect(`The hook ${hook} failed.`, { cause: error });
}

/** It is no plain error, so a hook further out does not show it either. */
class HookDefect extends Error {}
