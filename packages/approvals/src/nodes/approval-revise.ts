import { NodeFailure, type Frame, type WaitOpening, type WaitScene } from '@objectsmith/automation';
import type { Json } from '@objectsmith/spec';
import type { Outcome } from '../requests/conclude.js';
import { moveSeats, withSeats } from '../requests/seats.js';
import { writeStatus } from '../requests/status-field.js';
import { ADMINS, submitterOf, tell } from '../requests/tell.js';
import { updateRequest } from '../requests/update-request.js';
import type { Desk } from '../scene.js';
import { REQUESTS } from '../tables.js';

/** Waits for the submitter of a request that was sent back, to resubmit it or to recall it. */
export async function approvalRevise(desk: Desk, frame: Frame): Promise<Json> {
  const { decision } = (await frame.wait((scene) => reopen(desk, frame, scene))) as Outcome;
  frame.leaveBy({ label: decision, orUnlabelled: decision === 'resubmit' });
  return null;
}

/** A request is open exactly while a run waits for it. A cancelled one is found by a run that has been brought back. */
async function reopen(
  desk: Desk,
  { subject }: Frame,
  { transaction, snapshot, run, waitId }: WaitScene,
): Promise<WaitOpening> {
  const last = await transaction
    .table(REQUESTS)
    .find(
      { runId: run.id, recordId: subject?.id, waitId: null, status: ['returned', 'cancelled'] },
      { orderBy: ['completedAt', 'id'], descending: true, limit: 1, lock: 'change' },
    );
  const [seated] = await withSeats(transaction, last);
  if (!seated) {
    throw new NodeFailure('No request has been sent back. Lead a "revise" edge to this node.');
  }
  const [scene, { request, seats }] = [{ ...desk, transaction, snapshot }, seated];
  const wasCancelled = request.status === 'cancelled';
  const needsAdmin = (await submitterOf(scene, request)).length === 0;
  const open = { status: 'returned', waitId, needsAdmin, completedAt: null } as const;
  await updateRequest(transaction, request, open);
  if (wasCancelled) await writeStatus(scene, request);
  const own = seats.filter(({ state }) => state === 'submitted');
  if (needsAdmin) await tell(scene, request, ADMINS, 'has been sent back, and waits for an admin');
  else await moveSeats(transaction, own, 'revising');
  return {};
}
