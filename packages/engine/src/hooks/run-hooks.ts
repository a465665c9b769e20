import { LIMITS, own, sameJson, type HookEvent, type JsonObject } from '@objectsmith/spec';
import { hasRoundedNumber } from '../bodies/rounded-numbers.js';
import { causesOf } from '../changes/cause.js';
import type { WriteAction } from '../changes/change-observer.js';
import { userIn } from '../model/record-scope.js';
import { masked, withoutMasks } from '../secrets/masked.js';
import { Fault } from '../values/value-kind.js';
import { applyHookValue } from '../write/apply-input.js';
import { followedBy, followLookups } from '../write/follow-lookups.js';
import { findWhole } from '../write/load-for-write.js';
import type { RecordDraft } from '../write/record-draft.js';
import { fileFieldsOf, takeFiles } from '../write/take-files.js';
import { hookFailure, type Hook } from './hook.js';
import { EVENTS, hooksAt } from './hooks-at.js';
import { sceneOf } from './scene-of.js';

const ROUNDED = new Fault(
  'hook_failed',
  'was given a whole number by a hook that JavaScript may have rounded. Keep it as text',
);

/** Runs the before-hooks on a draft that holds the caller's values. Gives the values as they leave them. */
export function beforeWrite(
  draft: RecordDraft,
  action: WriteAction,
  given: JsonObject,
): Promise<JsonObject> {
  const hasFiles = action !== 'delete' && fileFieldsOf(draft.model).length > 0;
  return (hasFiles ? runBetweenFiles : runBefore)(draft, action, given);
}

/**
 * Hooks see the caller's files as they are, and may choose others. They cannot mend a file that was turned away:
 * by moving it to another field, a hook would vouch for one that the caller may not read.
 */
async function runBetweenFiles(
  draft: RecordDraft,
  action: WriteAction,
  given: JsonObject,
): Promise<JsonObject> {
  const described = await takeFiles(draft, given);
  const settled = Object.fromEntries(draft.values);
  const names = fileFieldsOf(draft.model).map(({ name }) => name);
  const refused = draft.errors.filter(({ field }) => field !== null && names.includes(field));
  const left = await runBefore(draft, action, described);
  draft.errors.push(...refused.filter(({ field }) => !draft.hasFailed(field ?? '')));
  return takeFiles(draft, left, settled);
}

async function runBefore(
  draft: RecordDraft,
  action: WriteAction,
  given: JsonObject,
): Promise<JsonObject> {
  const event = EVENTS[action].before;
  let input = masked(draft.model, withoutMasks(draft.model, given));
  for (const hook of hooksAt(draft.context, draft.model, event)) {
    const left = await call(hook, draft, { event, input, record: null });
    if (action === 'update') await catchUp(draft);
    if (action === 'delete' || draft.context.restores || draft.isAsItWas) continue;
    for (const name of new Set([...Object.keys(input), ...Object.keys(left)])) {
      const value = own(left, name);
      if (sameJson(value, own(input, name))) continue;
      if (hasRoundedNumber(value, [input, draft.previous])) draft.fail(name, ROUNDED);
      else applyHookValue(draft, name, value);
    }
    input = masked(draft.model, left);
  }
  if (action === 'delete') draft.refuseIfFailed();
  return input;
}

/**
 * A before-hook may have updated this very record, or have set off a hook that did. The write then goes on
 * from there, so that its rules and stored expressions see the record that it will leave.
 */
async function catchUp(draft: RecordDraft): Promise<void> {
  const { context, model, previous } = draft;
  if (!previous || !draft.mayBeStale) return;
  const stored = await findWhole(context, model, previous.id as string);
  if (!stored || stored.updated_at === previous.updated_at) return;
  for (const [name, value] of Object.entries(stored)) {
    draft.set(name, draft.changed(name) ? draft.get(name) : value);
    previous[name] = value;
  }
}

/** Tells the after-hooks of a write that is stored, inside its transaction. */
export async function afterWrite(
  draft: RecordDraft,
  action: WriteAction,
  input: JsonObject,
): Promise<void> {
  const { context, model } = draft;
  const event = EVENTS[action].after;
  const hooks = hooksAt(context, model, event);
  if (hooks.length === 0) return;
  const record =
    action === 'delete' ? null : await findWhole(context, model, draft.get('id') as string);
  // A before-hook has deleted it.
  if (record === undefined) return;
  const seen = { event, input: masked(model, input), record: record && masked(model, record) };
  for (const hook of hooks) await call(hook, draft, seen);
  draft.refuseIfFailed();
}

function call(
  hook: Hook,
  draft: RecordDraft,
  seen: { event: HookEvent; input: JsonObject; record: JsonObject | null },
): Promise<JsonObject> {
  const { context, organizationId } = draft;
  const previous = draft.previous ? masked(draft.model, draft.previous) : null;
  const above = causesOf(context.cause).filter(({ kind, parent }) => kind === 'hook' && parent);
  if (above.length >= LIMITS.chainDepth) {
    throw hookFailure(
      `Hooks have set each other off ${LIMITS.chainDepth} deep, at "${draft.model.name}".`,
    );
  }

  const user = context.access.user ? (userIn(context.access, organizationId) as JsonObject) : null;
  const run = (): Promise<JsonObject> =>
    hook.run(
      { ...seen, previous, user },
      {
        async holds(condition) {
          await followLookups(draft, followedBy(condition, draft.model, context.schema));
          return draft.evaluate(condition, null) === true;
        },
        refuseIfFailed: () => draft.refuseIfFailed(),
        ...sceneOf(context, draft.model, draft.get('id') as string, organizationId),
      },
    );
  return context.comeback?.coversHooks ? context.store.rehearse(run) : run();
}
