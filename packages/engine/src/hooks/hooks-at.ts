import type { HookEvent } from '@objectsmith/spec';
import type { WriteAction } from '../changes/change-observer.js';
import type { ObjectModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import type { Hook } from './hook.js';
import { PackageHook } from './package-hook.js';
import { takeReadersTurn } from './package-reach.js';

export const EVENTS: Record<WriteAction, Record<'before' | 'after', HookEvent>> = {
  create: { before: 'beforeInsert', after: 'afterInsert' },
  update: { before: 'beforeUpdate', after: 'afterUpdate' },
  delete: { before: 'beforeDelete', after: 'afterDelete' },
};

/** What says which hooks there are. */
export type HookSetting = Pick<WriteContext, 'hooks' | 'schema'>;

export function hooksAt(
  { hooks, schema }: HookSetting,
  model: ObjectModel,
  event: HookEvent,
): readonly Hook[] {
  return hooks.at(schema.registry, model.name, event);
}

/** Whether any hook wants to know of a write. */
export function hasHooks(context: HookSetting, model: ObjectModel, action: WriteAction): boolean {
  return Object.values(EVENTS[action]).some((event) => hooksAt(context, model, event).length > 0);
}

/** Takes the turn that a write's hooks will need to read. Were a row locked first, two writes could deadlock. */
export async function takeTurnForHooks(
  context: WriteContext,
  model: ObjectModel,
  action: WriteAction,
): Promise<void> {
  const reads = Object.values(EVENTS[action]).some((event) =>
    hooksAt(context, model, event).some(
      (hook) => hook instanceof PackageHook && hook.readsAt(event),
    ),
  );
  if (reads) await takeReadersTurn(context.store, context.access.active?.organizationId ?? null);
}
