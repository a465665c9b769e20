import { ObjectsmithError } from '@objectsmith/core';
import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { conclude } from '../requests/conclude.js';
import { addSeats, moveSeats } from '../requests/seats.js';
import { progressOf, shortGroups } from '../requests/tally.js';
import { addLine } from '../requests/trail.js';
import { recount, updateRequest } from '../requests/update-request.js';
import { demandVoice, stepsIn, type Act } from './act-on.js';
import { takeOutputs } from './take-outputs.js';

type Body = RouteBody<'approveRequest'>;
type Decided = Omit<RouteAnswer<'approveRequest'>, 'request'>;

/** Gives one approval. The request is approved with the last that it needs. */
export async function approve(act: Act, body: Body): Promise<Decided> {
  const { scene, request, seats, member, remark } = act;
  const [{ transaction }, { needs }] = [scene, request.terms];
  await noteDecision(act, 'approve', body);
  if (stepsIn(act)) {
    await addSeats(transaction, act, 'approved', [[member.userId, shortGroups(needs, seats)]]);
  } else {
    const own = seats.filter(
      ({ userId, state }) => userId === member.userId && state === 'waiting',
    );
    await moveSeats(transaction, own, 'approved');
  }
  const { got, need } = progressOf(needs, seats);
  const finalized = got === need;
  if (finalized) await conclude(scene, act, 'approve', remark);
  else await recount(scene, act);
  return { decision: 'approve', finalized, runId: request.runId, resumed: finalized };
}

/** One rejection ends a request, whatever its behavior. */
export async function reject(act: Act, body: Body): Promise<Decided> {
  await noteDecision(act, 'reject', body);
  await conclude(act.scene, act, 'reject', act.remark);
  return { decision: 'reject', finalized: true, runId: act.request.runId, resumed: true };
}

/** Sends a request back to its submitter. One that has been sent back as often as it may be is rejected. */
export async function revise(act: Act): Promise<Omit<RouteAnswer<'reviseRequest'>, 'request'>> {
  const { scene, request, remark } = act;
  const { maxRevisions } = request.terms;
  demandVoice(act);
  if (maxRevisions === undefined) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'This request cannot be sent back, since its step has no "revise" edge. Reject it instead.',
    );
  }
  await addLine(scene.transaction, request, { action: 'revise', asAdmin: stepsIn(act), ...remark });
  const autoRejected = request.round > maxRevisions;
  if (autoRejected) {
    const comment = 'It cannot be sent back any more.';
    await addLine(scene.transaction, request, { action: 'reject', comment });
  }
  await conclude(scene, act, autoRejected ? 'reject' : 'revise', remark);
  return { autoRejected, runId: request.runId, resumed: true };
}

async function noteDecision(act: Act, action: Decided['decision'], body: Body): Promise<void> {
  const { scene, request, remark } = act;
  demandVoice(act);
  const outputs = await takeOutputs(act, body.outputs ?? {}, { isApproval: action === 'approve' });
  await updateRequest(scene.transaction, request, { outputs });
  await addLine(scene.transaction, request, { action, asAdmin: stepsIn(act), ...remark });
}
