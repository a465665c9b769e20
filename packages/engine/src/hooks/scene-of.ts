import { withoutLimits } from '@objectsmith/core';
import type { BodyRecords } from '../bodies/body-records.js';
import type { ObjectModel } from '../model/object-model.js';
import { lockRecords } from '../read/find-locked.js';
import type { WriteContext } from '../record-context.js';
import { hookCaller } from './hook-caller.js';
import type { HookReach, HookScene } from './hook.js';

/** A write of a record, as its hooks may use it. They are the app's own, so an API key's limits do not bind them. */
export function sceneOf(
  context: WriteContext,
  { name: object, tableId }: ObjectModel,
  recordId: string,
  organizationId: string | null,
): HookScene {
  const { schema, store, cause, allowance, caller, access } = context;
  return {
    schema,
    store,
    cause,
    allowance,
    organizationId,
    userId: access.user?.id ?? null,
    reach(body) {
      const records = body
        ? context.recordsForHook(
            context,
            hookCaller(withoutLimits(caller), organizationId ?? '', body.runAs),
            {
              allowance: body.allowance,
              actsForTenant: true,
              answers: { tableId, recordId },
            },
          )
        : context.recordsForHook(context, hookCaller(caller, organizationId, 'system'));
      return reachOver(records, context, object, organizationId);
    },
  };
}

/** Some records, with the locks that code about an object takes on them. */
export function reachOver(
  records: BodyRecords,
  context: WriteContext,
  object: string,
  organizationId: string | null,
): HookReach {
  const { store } = context;
  return {
    records,
    lock: store.hasRowLocks ? (name, ids) => lockRecords(context, name, ids) : undefined,
    takeTurn: () => store.takeTurn(`hooks ${object}`, organizationId),
  };
}
