import type { Resumed } from '@objectsmith/automation';
import { ObjectsmithError, type Caller } from '@objectsmith/core';
import type { ApprovalRequest, RouteBody } from '@objectsmith/spec';
import { memberOf } from '../requests/member-of.js';
import { powersOf, takesPart, type Member } from '../requests/powers.js';
import { usersIn, withSeats, type Seated } from '../requests/seats.js';
import type { Desk, Scene } from '../scene.js';
import { REQUESTS } from '../tables.js';
import { noSuchRequest } from '../views/find-requests.js';

/** A member at work on an open request, which is locked. */
export interface Act extends Seated {
  scene: Scene;
  member: Member;
  powers: ApprovalRequest['viewer'];
  /** Who they are and what they say, as the trail takes it. */
  remark: { doneBy: string; comment: string | null };
}

interface Asked<Body> {
  caller: Caller;
  params: { id: string };
  body: Body;
}

/**
 * Carries out a verb, and takes the request's run to its next pause or its end. Acts on one request take turns, so the
 * second of two decisions meets the outcome of the first.
 */
export async function actOn<Body extends RouteBody<'recallRequest'>, Result>(
  desk: Desk,
  { caller, params: { id }, body }: Asked<Body>,
  verb: (act: Act, body: Body) => Promise<Result>,
): Promise<Result> {
  const { environment } = desk;
  const { result, resumed } = await environment.write(
    async (transaction, snapshot) => {
      const member = memberOf(environment.accessOf(caller, snapshot));
      const { userId, organizationId } = member;
      const requests = transaction.table(REQUESTS);
      const found = await requests.find({ id, organizationId }, { lock: 'change' });
      const [seated] = await withSeats(transaction, found);
      if (!seated) throw noSuchRequest();
      if ((body.actorId ?? userId) !== userId) throw denied("You cannot act in another's name.");
      if (!takesPart(seated, member)) throw denied('You take no part in this request.');
      if (seated.request.completedAt !== null) throw settled(seated);

      const scene = { ...desk, transaction, snapshot, resumed: new Array<Resumed>() };
      const comment = body.comment?.trim().toWellFormed() ?? '';
      const remark = { doneBy: userId, comment: comment || null };
      const act = { ...seated, scene, member, powers: powersOf(seated, member), remark };
      return { result: await verb(act, body), resumed: scene.resumed };
    },
    { party: environment.partyOf(caller) },
  );
  for (const run of resumed) await run.goOn();
  return result;
}

export function denied(message: string): ObjectsmithError {
  return new ObjectsmithError('PERMISSION_DENIED', message);
}

/** The refusal of a verb that comes too late. */
function settled({ request: { status } }: Seated): ObjectsmithError {
  const outcome = status === 'returned' ? 'sent back' : status;
  return new ObjectsmithError('RESOURCE_CONFLICT', `This request has been ${outcome} already.`, {
    status,
  });
}

/** Refuses a member who cannot decide on a request now. */
export function demandVoice(act: Act): void {
  const { request, seats, member, powers } = act;
  if (powers.can_act) return;
  if (request.status !== 'pending') throw settled(act);
  if (seats.some(({ userId, state }) => userId === member.userId && state === 'approved')) {
    throw new ObjectsmithError('RESOURCE_CONFLICT', 'You have approved this request already.');
  }
  if (usersIn(seats, 'barred').includes(member.userId)) {
    throw denied('You cannot decide on a record of your own.');
  }
  throw denied(
    powers.is_submitter && !request.terms.allowsSelf
      ? 'You cannot decide on your own request. You can recall it.'
      : `This request does not wait for you.${member.isAdmin ? ' As an admin, you can reassign it.' : ''}`,
  );
}

/** Whether a member who may decide does so as an admin, in place of an approver who is lacking. */
export function stepsIn({ seats, member }: Act): boolean {
  return !seats.some(({ userId, state }) => userId === member.userId && state === 'waiting');
}
