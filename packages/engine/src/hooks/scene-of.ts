import { callerForCode, ceilingOn, keyForCode } from '@objectsmith/core';
import type { BodyRecords } from '../bodies/body-records.js';
import type { ObjectModel } from '../model/object-model.js';
import { lockRecords } from '../read/find-locked.js';
import type { WriteContext } from '../record-context.js';
import { hookCaller } from './hook-caller.js';
import type { HookScene } from './hook.js';

/** A write of a record, as its hooks may use it. */
export function sceneOf(
  context: WriteContext,
  { name: object, tableId }: ObjectModel,
  recordId: string,
  organizationId: string | null,
): HookScene {
  const { caller } = context;
  return sceneOver(context, object, organizationId, (body) =>
    body
      ? context.recordsForHook(
          context,
          hookCaller(callerForCode(caller), organizationId ?? '', body.runAs),
          {
            allowance: body.allowance,
            actsForTenant: true,
            answers: { tableId, recordId },
          },
        )
      : context.recordsForHook(context, hookCaller(caller, organizationId, 'system')),
  );
}

/** What code about an object works with: the records that `recordsFor` gives, and the locks that it takes on them. */
export function sceneOver(
  context: WriteContext,
  object: string,
  organizationId: string | null,
  recordsFor: (...asked: Parameters<HookScene['reach']>) => BodyRecords,
): HookScene {
  const { schema, store, cause, allowance, access } = context;
  return {
    schema,
    store,
    cause,
    allowance,
    organizationId,
    userId: access.user?.id ?? null,
    key: keyForCode(access.key),
    ceiling: ceilingOn(context.caller),
    reach: (body) => ({
      records: recordsFor(body),
      lock: store.hasRowLocks ? (name, ids) => lockRecords(context, name, ids) : undefined,
      takeTurn: () => store.takeTurn(`hooks ${object}`, organizationId),
    }),
  };
}
