import { and, type Predicate } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import { hasHooks } from '../hooks/hooks-at.js';
import { afterWrite, beforeWrite } from '../hooks/run-hooks.js';
import { rollupRulesOf } from '../model/ruled-rollups.js';
import type { WriteContext } from '../record-context.js';
import { applyInput } from './apply-input.js';
import { demandTransferable } from './demand-transferable.js';
import { clearEmptyKeys, computeFields } from './derive-values.js';
import { loadForUpkeep, loadForWrite, type Target } from './load-for-write.js';
import { lockParents } from './lock-parents.js';
import type { Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { readBack, storeDraft, type Written } from './store-draft.js';
import { validateDraft } from './validate-draft.js';

/** Changes the given fields of a record. */
export async function updateRecord(
  context: WriteContext,
  target: Target,
  data: JsonObject,
): Promise<Written> {
  await lockParents(context, [{ ...target, data }]);
  const { draft, policy, standing } = await loadForWrite(context, target, 'edit');
  applyInput(context, draft, policy, standing, data);
  await demandTransferable(draft, standing);
  // Moving a record under another parent takes what creating it there would.
  await completeUpdate(
    draft,
    data,
    and(standing.sharing('create'), standing.rules('edit', 'check')),
  );
  return readBack(draft, policy);
}

/** Takes a draft that holds `data` through the hooks and rules of an update, and stores it. */
export async function completeUpdate(
  draft: RecordDraft,
  data: JsonObject,
  allowed: Predicate,
  doomed?: Doomed,
): Promise<void> {
  const input = await prepareUpdate(draft, data);
  await storeDraft(draft, allowed, doomed);
  await afterWrite(draft, 'update', input);
}

/** All of that up to the storing. Gives the caller's values, as the hooks left them. */
export async function prepareUpdate(draft: RecordDraft, data: JsonObject): Promise<JsonObject> {
  const input = await beforeWrite(draft, 'update', data);
  await refreshRollups(draft);
  computeFields(draft);
  clearEmptyKeys(draft);
  await validateDraft(draft.context, draft);
  return input;
}

/** A hook may have written the record's children, and the rules have to see that. */
async function refreshRollups(draft: RecordDraft): Promise<void> {
  const { context, model } = draft;
  const { rollups } = rollupRulesOf(model);
  if (rollups.length === 0 || !hasHooks(context, model, 'update')) return;
  const stored = await loadForUpkeep(context, model, draft.get('id') as string);
  for (const { name } of rollups) draft.set(name, (stored ?? draft).get(name));
}
