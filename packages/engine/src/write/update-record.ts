import { and } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import { afterWrite, beforeWrite } from '../hooks/run-hooks.js';
import type { WriteContext } from '../record-context.js';
import { applyInput } from './apply-input.js';
import { computeFields } from './derive-values.js';
import { loadForWrite, type Target } from './load-for-write.js';
import { demandAllowed, readBack, storeDraft, type Written } from './store-draft.js';
import { validateDraft } from './validate-draft.js';

/** Changes the given fields of a record. */
export async function updateRecord(
  context: WriteContext,
  target: Target,
  data: JsonObject,
): Promise<Written> {
  const { draft, policy, standing } = await loadForWrite(context, target, 'edit');
  applyInput(context, draft, policy, standing, data);
  const input = await beforeWrite(draft, 'update', data);
  computeFields(draft);
  await validateDraft(context, draft);
  await storeDraft(draft);
  // Moving a record under another parent takes what creating it there would.
  await demandAllowed(draft, and(standing.sharing('create'), standing.rules('edit', 'check')));
  await afterWrite(draft, 'update', input);
  return readBack(draft, policy);
}
