import { ObjectsmithError } from '@objectsmith/core';
import { and } from '@objectsmith/driver-sql';
import type { Standing } from '../access/standing.js';
import { byId } from '../read/get-record.js';
import type { RecordDraft } from './record-draft.js';

/** Refuses a new owner from someone whom a record is open to for editing alone. They could make it theirs, and delete it. */
export async function demandTransferable(draft: RecordDraft, standing: Standing): Promise<void> {
  const { model, context } = draft;
  if (!draft.changed('owner_id') || standing.openings('edit').length === 0) return;
  if (draft.before('owner_id') === context.access.user?.id) return;
  const held = and(byId(draft.get('id') as string).where, standing.sharing('delete'));
  if (await context.store.records.exists(model.table, held)) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `This record of "${model.name}" is shared with you, which does not let you give it another owner.`,
  );
}
