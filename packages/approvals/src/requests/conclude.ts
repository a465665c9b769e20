import { present } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import type { Scene } from '../scene.js';
import { closeRequest } from './close-request.js';
import { usersIn, type Seated } from './seats.js';
import { writeStatus } from './status-field.js';
import { submitterOf, tell, type Remark } from './tell.js';

/** The ways in which a request ends: its status then, and what its notice says. The next request tells of a resubmission. */
const ENDINGS = {
  approve: ['approved', 'has been approved'],
  reject: ['rejected', 'has been rejected'],
  revise: ['returned', 'has been sent back to you'],
  recall: ['recalled', 'has been recalled'],
  resubmit: ['returned', undefined],
} as const;

/** What a request gives its node. */
export type Outcome = JsonObject & { decision: keyof typeof ENDINGS };

/** Ends a request, and hands its outcome to its run, if that waits. All of it lands together. */
export async function conclude(
  scene: Scene,
  seated: Seated,
  decision: Outcome['decision'],
  remark: Remark,
): Promise<Outcome> {
  const [{ transaction, runs, resumed }, { request, seats }] = [scene, seated];
  const [status, headline] = ENDINGS[decision];
  const { waitId, terms } = request;
  const blanks = Object.fromEntries(terms.outputs.map(({ key }) => [key, null]));
  const outcome = { ...blanks, ...request.outputs, decision, requestId: request.id };
  const awaited = decision === 'recall' ? usersIn(seats, 'waiting') : [];
  const isNew = status !== request.status;

  await closeRequest(transaction, seated, status);
  if (waitId !== null) {
    const run = await runs.answer(transaction, waitId, outcome, { isAwaited: !!resumed });
    // A wait that ends otherwise closes its request.
    const going = present(run, "the request's wait");
    resumed?.push(going);
  }
  if (isNew) await writeStatus(scene, request);
  if (headline) {
    await tell(
      scene,
      request,
      [...(await submitterOf(scene, request)), ...awaited],
      headline,
      remark,
    );
  }
  return outcome;
}
