import {
  LIMITS,
  own,
  sameJson,
  type HookEvent,
  type JsonObject,
  type WriteAction,
} from '@objectsmith/spec';
import { userIn } from '../model/record-scope.js';
import { applyHookValue } from '../write/apply-input.js';
import { loadForUpkeep } from '../write/load-for-write.js';
import { validationFailed, type RecordDraft } from '../write/record-draft.js';
import type { ObjectModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import type { Hook } from './hooks.js';

const EVENTS: Record<WriteAction, Record<'before' | 'after', HookEvent>> = {
  create: { before: 'beforeInsert', after: 'afterInsert' },
  update: { before: 'beforeUpdate', after: 'afterUpdate' },
  delete: { before: 'beforeDelete', after: 'afterDelete' },
};

function hooksAt(
  { reactions, schema }: WriteContext,
  model: ObjectModel,
  event: HookEvent,
): readonly Hook[] {
  return reactions.hooks.at(schema.registry, model.name, event);
}

/** Whether any hook or listener wants to know of a write. */
export function isWatched(context: WriteContext, model: ObjectModel, action: WriteAction): boolean {
  const { before, after } = EVENTS[action];
  return (
    hooksAt(context, model, before).length + hooksAt(context, model, after).length > 0 ||
    context.reactions.listenerFor(context.schema.registry, model.name, action) !== undefined
  );
}

/** Runs the before-hooks on a draft that holds the caller's values. Gives the values as they leave them. */
export async function beforeWrite(
  draft: RecordDraft,
  action: WriteAction,
  given: JsonObject,
): Promise<JsonObject> {
  const event = EVENTS[action].before;
  let input = given;
  for (const hook of hooksAt(draft.context, draft.model, event)) {
    const left = await call(hook, draft, { event, input, record: null });
    if (action === 'delete') continue;
    for (const name of new Set([...Object.keys(input), ...Object.keys(left)])) {
      const value = own(left, name);
      if (!sameJson(value, own(input, name))) applyHookValue(draft, name, value);
    }
    input = left;
  }
  if (action === 'delete') draft.refuseIfFailed();
  return input;
}

/** Tells the listener and the after-hooks of a write that is stored, inside its transaction. */
export async function afterWrite(
  draft: RecordDraft,
  action: WriteAction,
  input: JsonObject,
): Promise<void> {
  const { context, model, previous } = draft;
  const event = EVENTS[action].after;
  const hooks = hooksAt(context, model, event);
  const listener = context.reactions.listenerFor(context.schema.registry, model.name, action);
  if (hooks.length === 0 && !listener) return;

  const policy = context.policies.of(model);
  const record =
    action === 'delete'
      ? undefined
      : (await loadForUpkeep(context, policy, draft.get('id') as string)).previous;
  if (!context.seeding && (action !== 'update' || draft.isEdited)) {
    const organizationId = organizationOf(draft);
    await listener?.({
      record: record ?? previous ?? {},
      previous,
      object: model.name,
      revision: context.schema.snapshot.revision,
      organizationId,
      user: userIn(context.access, organizationId),
      chain: context.chain,
      transaction: context.store,
    });
  }
  for (const hook of hooks) await call(hook, draft, { event, input, record: record ?? null });
  draft.refuseIfFailed();
}

/** A record outside tenancy is written from within its writer's organization. */
function organizationOf(draft: RecordDraft): string | null {
  return (
    (draft.get('organization_id') as string | null) ??
    draft.context.access.active?.organizationId ??
    null
  );
}

function call(
  hook: Hook,
  draft: RecordDraft,
  seen: { event: HookEvent; input: JsonObject; record: JsonObject | null },
): Promise<JsonObject> {
  const { context, previous = null } = draft;
  if (context.hookDepth >= LIMITS.automationDepth) {
    const message = `Hooks have set each other off ${LIMITS.automationDepth} deep, at "${draft.model.name}".`;
    throw validationFailed([{ field: null, code: 'hook_failed', message }]);
  }
  const organizationId = organizationOf(draft);
  const user = context.access.user ? (userIn(context.access, organizationId) as JsonObject) : null;
  return hook.run({ ...seen, previous, user }, draft, () =>
    context.reactions.recordsFor(context, organizationId),
  );
}
