import { ObjectsmithError } from '@objectsmith/core';
import { loadPrincipal, membersNamed, ROLE_PREFIX } from '@objectsmith/identity';
import type { RouteBody, User } from '@objectsmith/spec';
import { objectOf } from '../requests/object-of.js';
import { whyUnseatable } from '../requests/powers.js';
import { addSeats, moveSeats } from '../requests/seats.js';
import { shortGroups } from '../requests/tally.js';
import { tell } from '../requests/tell.js';
import { addLine } from '../requests/trail.js';
import { recount } from '../requests/update-request.js';
import type { SeatRow } from '../tables.js';
import { readableRecords } from '../views/payloads.js';
import { demandVoice, denied, type Act } from './act-on.js';

/** Hands a seat to another member: an approver their own, and an admin anyone's, or one that is vacant. */
export async function reassign(
  act: Act,
  { to, from }: RouteBody<'reassignRequest'>,
): Promise<object> {
  const { scene, request, seats, member, remark } = act;
  const { transaction } = scene;
  if (!act.powers.can_reassign) demandVoice(act);
  const seat = seatToGive(act, from ?? undefined);
  const asAdmin = seat?.userId !== member.userId;
  if (asAdmin && !member.isAdmin) throw denied('You can reassign only your own part.');
  const taker = await takerOf(act, to);
  const groups = seat?.groups ?? shortGroups(request.terms.needs, seats);
  await moveSeats(transaction, seat ? [seat] : [], 'released');
  await addSeats(transaction, act, 'waiting', [[taker.id, groups]]);
  if (!member.isAdmin) await demandReader(act, taker);
  const line = { fromUserId: seat?.userId ?? null, toUserId: taker.id, asAdmin, ...remark };
  await addLine(transaction, request, { action: 'reassign', ...line });
  await recount(scene, act);
  await tell(scene, request, [taker.id], 'waits for your approval', remark);
  return {};
}

/** Nothing stands for a vacant seat. */
function seatToGive(act: Act, from: string | undefined): SeatRow | undefined {
  const { request, seats, member } = act;
  const waiting = seats.filter(({ state }) => state === 'waiting');
  const named = waiting.find(({ userId }) => userId === (from ?? member.userId));
  if (named) return named;
  if (from === undefined && request.needsAdmin) return undefined;
  if (from === undefined && waiting.length === 1) return waiting[0];
  throw new ObjectsmithError('INVALID_REQUEST', 'In "from", name an approver whom it waits for.');
}

async function takerOf(act: Act, to: string): Promise<User> {
  const names = to.startsWith(ROLE_PREFIX) ? [] : [to];
  const [taker] = await membersNamed(act.scene.transaction, act.request.organizationId, names);
  if (!taker) throw new ObjectsmithError('INVALID_REQUEST', 'In "to", name an active member.');
  const obstacle = whyUnseatable(act, taker.id);
  if (obstacle === undefined) return taker;
  if (obstacle === 'owner') throw denied(`${taker.name} owns this record, and cannot approve it.`);
  throw obstacle === 'submitter'
    ? denied(`${taker.name} has submitted this request, and cannot approve it.`)
    : new ObjectsmithError('RESOURCE_CONFLICT', `${taker.name} is one of its approvers already.`);
}

/** A seat shows the record to someone whose permissions do not, so only a flow or an admin gives one to such a member. */
async function demandReader({ scene, request }: Act, taker: User): Promise<void> {
  const { transaction: store, snapshot } = scene;
  const object = objectOf(snapshot, request.tableId);
  const caller = await loadPrincipal(store, taker.id, request.organizationId, true);
  if (!object || !caller) return;
  const found = await readableRecords({ ...scene, store, caller }, object.name, [request.recordId]);
  if (found.length === 0) {
    throw denied(`${taker.name} may not read this record. Choose another member, or ask an admin.`);
  }
}
