import { isRefusal } from '@objectsmith/core';
import { membersNamed, ROLE_PREFIX } from '@objectsmith/identity';
import type { JobKind } from '@objectsmith/jobs';
import { managerOf } from '@objectsmith/sharing';
import { LIMITS, type Escalation } from '@objectsmith/spec';
import { conclude } from './requests/conclude.js';
import { ESCALATION_JOB } from './requests/escalation-job.js';
import { takesPart, whyUnseatable } from './requests/powers.js';
import { addSeats, moveSeats, usersIn, withSeats, type Seated } from './requests/seats.js';
import { shortGroups } from './requests/tally.js';
import { ADMINS, submitterOf, tell } from './requests/tell.js';
import { addLine } from './requests/trail.js';
import { recount, updateRequest } from './requests/update-request.js';
import type { Desk, Scene } from './scene.js';
import { REQUESTS, type SeatRow } from './tables.js';

/** Escalates a request that is still pending when its time is up. That happens once. */
export function escalation(desk: Desk): JobKind<Record<string, never>> {
  return {
    ...ESCALATION_JOB,
    run: (job) =>
      job.step(async (transaction, snapshot) => {
        const carryOut = async (instead?: Partial<Escalation>): Promise<void> => {
          const pending = { id: job.id, status: 'pending' } as const;
          const found = await transaction.table(REQUESTS).find(pending, { lock: 'change' });
          const [seated] = await withSeats(transaction, found);
          const rule = seated?.request.terms.escalation;
          const scene = { ...desk, transaction, snapshot };
          if (rule) await escalate(scene, seated, { ...rule, ...instead });
        };
        try {
          await transaction.savepoint(() => carryOut());
        } catch (error) {
          if (!isRefusal(error)) throw error;
          // The record's rules have refused its approval, so people have to decide after all.
          await carryOut({ action: 'notify' });
        }
      }),
    retry: () => ({ maxRetries: 10, backoffMs: 60_000 }),
    failed: () => Promise.resolve(),
  };
}

async function escalate(scene: Scene, seated: Seated, rule: Escalation): Promise<void> {
  const [{ transaction }, { request, seats }] = [scene, seated];
  const { action = 'notify', escalateTo, notifySubmitter = true } = rule;
  await updateRequest(transaction, request, { escalatesAt: null });
  await addLine(transaction, request, { action: 'escalate' });
  if (action === 'auto_approve' || action === 'auto_reject') {
    const decision = action === 'auto_approve' ? 'approve' : 'reject';
    const remark = { comment: 'Nobody decided in time.' };
    await addLine(transaction, request, { action: decision, ...remark });
    await conclude(scene, seated, decision, remark);
    return;
  }
  const names = escalateTo ? [escalateTo, ROLE_PREFIX + escalateTo] : [];
  const named = (await membersNamed(transaction, request.organizationId, names))
    .slice(0, LIMITS.approvers)
    .map(({ id }) => id);
  const admins = request.needsAdmin ? ADMINS : [];
  if (action === 'reassign') {
    const waiting = seats.filter(({ state }) => state === 'waiting');
    if (escalateTo) await handOver(scene, seated, waiting, named);
    else await handUp(scene, seated, waiting);
    await recount(scene, seated);
  } else if (named.length > 0) {
    // They get to see the request, and have no say in it.
    const strangers = named.filter((id) => !takesPart(seated, { userId: id, isAdmin: false }));
    await addSeats(
      transaction,
      seated,
      'released',
      strangers.map((id) => [id, []]),
    );
  }
  const told = [
    ...[...usersIn(seats, 'waiting'), ...admins],
    ...(action === 'notify' ? named : []),
    ...(notifySubmitter ? await submitterOf(scene, request) : []),
  ];
  await tell(scene, request, told, 'is overdue for approval');
}

/** Gives each seat to its user's manager. */
async function handUp(scene: Scene, seated: Seated, waiting: readonly SeatRow[]): Promise<void> {
  const [{ transaction }, { organizationId }] = [scene, seated.request];
  const before = usersIn(waiting, 'waiting');
  for (const seat of waiting) {
    const manager = await managerOf(transaction, organizationId, seat.userId ?? '');
    const names = manager === undefined || before.includes(manager) ? [] : [manager];
    const found = (await membersNamed(transaction, organizationId, names)).map(({ id }) => id);
    await handOver(scene, seated, [seat], found);
  }
}

/** Gives seats to those of some members who can take one. If none can, they stay as they are. */
async function handOver(
  { transaction }: Scene,
  seated: Seated,
  waiting: readonly SeatRow[],
  members: readonly string[],
): Promise<void> {
  const takers = members.filter((id) => whyUnseatable(seated, id) === undefined);
  if (takers.length === 0) return;
  const { needs } = seated.request.terms;
  const given = waiting.filter(({ userId }) => !members.includes(userId ?? ''));
  await moveSeats(transaction, given, 'released');
  const groups = [
    ...new Set([...given.flatMap((seat) => seat.groups), ...shortGroups(needs, seated.seats)]),
  ];
  await addSeats(
    transaction,
    seated,
    'waiting',
    takers.map((id) => [id, groups]),
  );
  const fromUserId = given.length === 1 ? (given[0]?.userId ?? null) : null;
  for (const toUserId of takers) {
    await addLine(transaction, seated.request, { action: 'escalate', fromUserId, toUserId });
  }
}
