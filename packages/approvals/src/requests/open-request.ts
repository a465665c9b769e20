import { dueIn } from '@objectsmith/jobs';
import type { Scene } from '../scene.js';
import { REQUESTS, type RequestRow } from '../tables.js';
import { ESCALATION_JOB } from './escalation-job.js';
import { addSeats, type Seated } from './seats.js';
import { writeStatus } from './status-field.js';
import { tell } from './tell.js';
import { addLine } from './trail.js';
import { recount, updateRequest } from './update-request.js';

const HOUR_MS = 3_600_000;

/** Stores a new request, with its submitter's part in it. */
export async function storeRequest(
  scene: Scene,
  request: RequestRow,
  comment: string | null,
): Promise<Seated> {
  const { transaction, watched, identity } = scene;
  const { submittedBy, tableId } = request;
  const seated: Seated = { request, seats: [] };
  await watched.add(transaction, identity, tableId);
  await transaction.table(REQUESTS).insert([request]);
  await addSeats(transaction, seated, 'submitted', submittedBy ? [[submittedBy, []]] : []);
  await addLine(transaction, request, { action: 'submit', doneBy: submittedBy, comment });
  return seated;
}

/** Has a new request wait for some members, each with the groups that they are in. */
export async function askApprovers(
  scene: Scene,
  seated: Seated,
  members: ReadonlyMap<string, string[]>,
  comment: string | null,
): Promise<void> {
  const [{ transaction, jobs }, { request }] = [scene, seated];
  const { id, organizationId, submittedBy, terms } = request;
  // Nobody is told of their own doing, but a submitter who may confirm has to hear that it is time.
  const doneBy = members.has(submittedBy ?? '') ? null : submittedBy;
  await addSeats(transaction, seated, 'waiting', members);
  await writeStatus(scene, request);
  await recount(scene, seated);
  await tell(scene, request, [...members.keys()], 'waits for your approval', { doneBy, comment });
  if (!terms.escalation) return;
  const delayMs = Math.round(terms.escalation.timeoutHours * HOUR_MS);
  await updateRequest(transaction, request, { escalatesAt: dueIn(delayMs) });
  const job = { id, organizationId, packageId: null, payload: {} };
  await jobs.add(transaction, ESCALATION_JOB, [job], delayMs);
}
