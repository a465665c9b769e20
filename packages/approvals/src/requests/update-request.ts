import type { Transaction } from '@objectsmith/driver-sql';
import type { Scene } from '../scene.js';
import { REQUESTS, type RequestRow } from '../tables.js';
import type { Seated } from './seats.js';
import { shortGroups } from './tally.js';
import { ADMINS, tell } from './tell.js';

/** Changes a request that the transaction has locked, in the database and at hand. */
export async function updateRequest(
  transaction: Transaction,
  request: RequestRow,
  changes: Partial<RequestRow>,
): Promise<void> {
  await transaction.table(REQUESTS).update({ id: request.id }, changes);
  Object.assign(request, changes);
}

/** After the seats of a pending request have changed: notes whether too few are left, and calls the admins if that is new. */
export async function recount(scene: Scene, { request, seats }: Seated): Promise<void> {
  const needsAdmin = shortGroups(request.terms.needs, seats).length > 0;
  if (needsAdmin === request.needsAdmin) return;
  await updateRequest(scene.transaction, request, { needsAdmin });
  if (needsAdmin) await tell(scene, request, ADMINS, 'lacks an approver, and waits for an admin');
}
