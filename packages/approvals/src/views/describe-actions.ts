import type { Store } from '@objectsmith/driver-sql';
import type { ApprovalAction } from '@objectsmith/spec';
import { ACTIONS } from '../tables.js';
import { namesOf } from './names-of.js';

/** The trails of some requests, each oldest first. */
export async function describeActions(
  store: Store,
  requestId: string[],
): Promise<ApprovalAction[]> {
  const rows = await store.table(ACTIONS).list({ requestId }, { orderBy: ['position'] });
  const names = await namesOf(
    store,
    rows.flatMap(({ doneBy, fromUserId, toUserId }) => [doneBy, fromUserId, toUserId]),
  );
  return rows.map((row) => ({
    id: row.id,
    request_id: row.requestId,
    action: row.action,
    actor_id: row.doneBy ?? undefined,
    actor_name: names.get(row.doneBy),
    comment: row.comment ?? undefined,
    reassign_from: row.fromUserId ?? undefined,
    reassign_from_name: names.get(row.fromUserId),
    reassign_to: row.toUserId ?? undefined,
    reassign_to_name: names.get(row.toUserId),
    via_override: row.asAdmin,
    created_at: row.createdAt,
  }));
}
