import type { WriteContext } from '../record-context.js';
import { deleteRecord } from '../write/delete-record.js';
import { loadForWrite, type Target } from '../write/load-for-write.js';
import { lockParents } from '../write/lock-parents.js';
import { restricted, surveyDelete } from '../write/survey-delete.js';

/** Deletes a record that a hook added, and refuses if another points at it. */
export async function deleteAlone(context: WriteContext, target: Target): Promise<void> {
  await lockParents(context, [target]);
  const { draft } = await loadForWrite(context, target, 'delete');
  const home = draft.get('organization_id');
  const { holders, cascades } = await surveyDelete(context, draft.model, [target.id], home);
  const other = holders[0] ?? cascades[0];
  if (other) throw restricted(other);
  await deleteRecord(context, target);
}
