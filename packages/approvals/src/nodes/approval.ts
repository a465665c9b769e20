import {
  NodeFailure,
  RunCancelled,
  type Frame,
  type WaitOpening,
  type WaitScene,
} from '@objectsmith/automation';
import { remember } from '@objectsmith/core';
import { newId } from '@objectsmith/engine';
import { LIMITS, type ApprovalConfig, type Json } from '@objectsmith/spec';
import { conclude, type Outcome } from '../requests/conclude.js';
import { askApprovers, storeRequest } from '../requests/open-request.js';
import { addSeats } from '../requests/seats.js';
import { needsOf, shortGroups } from '../requests/tally.js';
import { addLine } from '../requests/trail.js';
import type { Desk } from '../scene.js';
import { ACTIONS, REQUESTS, type RequestRow } from '../tables.js';
import { groundsOf, type Grounds } from './grounds-of.js';
import { resolveApprovers } from './resolve-approvers.js';
import { termsOf } from './terms-of.js';
import { voidedApprovals } from './voided-approvals.js';

const ASKED = 'This record waits for this approval already.';

/** Waits for a request's outcome, and leaves by the edges with that label. Only an approval takes those without one. */
export async function approval(desk: Desk, config: ApprovalConfig, frame: Frame): Promise<Json> {
  const answer = await frame.wait((scene) => open(desk, config, frame, scene));
  // Ending only its branch would let what follows a `parallel` or a subflow go on without a decision.
  if (answer === ASKED) throw new RunCancelled('Another run has asked for this approval.');
  const outcome = answer as Outcome | null;
  const decision = outcome?.decision ?? 'duplicate';
  const label = decision === 'recall' && !frame.labels.includes(decision) ? 'reject' : decision;
  frame.values.set(frame.nodeId, outcome);
  frame.leaveBy({ label, orUnlabelled: decision === 'approve' });
  return outcome;
}

async function open(
  desk: Desk,
  config: ApprovalConfig,
  frame: Frame,
  waiting: WaitScene,
): Promise<WaitOpening> {
  const { transaction, snapshot, run, waitId } = waiting;
  const { onEmptyApprovers, allowSelfApproval, lockRecord = true } = config;
  const grounds = await groundsOf(config, frame, waiting);
  const next = await roundOf(frame, waiting, grounds);
  // A run that goes through many records passes over this one.
  if (!next) return { answer: grounds.recordId === run.recordId ? ASKED : null };
  const { round, comment = null } = next;

  const { groups, members } = await resolveApprovers(config, grounds);
  const voided = round > 1 ? await voidedApprovals(frame, waiting, grounds) : [];
  // A node that names only its submitter would otherwise let them approve for themselves.
  const passes = members.size + voided.length === 0 && onEmptyApprovers === 'auto_approve';
  const barred = barredOwner(config, grounds);
  const keptOut = [barred, allowSelfApproval ? null : grounds.submitterId];
  for (const id of keptOut) members.delete(id ?? '');
  if (members.size > LIMITS.approvers) {
    throw new NodeFailure(`It names more than ${LIMITS.approvers} approvers.`);
  }
  const needs = needsOf(config, groups, members.size);
  const seats = [...members.values()].map((each) => ({ state: 'waiting' as const, groups: each }));
  if (onEmptyApprovers === 'fail' && shortGroups(needs, seats).length > 0) {
    throw new NodeFailure(
      "It has too few approvers. Neither its submitter nor the record's owner counts as one.",
    );
  }
  for (const { group, count, userIds } of voided) {
    needs.push([group, count]);
    for (const id of userIds.filter((each) => !keptOut.includes(each))) {
      remember(members, id, () => []).push(group);
    }
  }

  const { organizationId, tableId, recordId } = grounds;
  const terms = { ...termsOf(config, frame, waiting, tableId), needs };
  // A node's time limit does not speak for the approvers of another.
  if (voided.length > 0 && terms.escalation?.action === 'auto_approve') {
    terms.escalation = { ...terms.escalation, action: 'notify' };
  }
  const request: RequestRow = {
    ...{ id: newId(), organizationId, tableId, recordId, round },
    ...{ flow: frame.flowName, nodeId: frame.nodeId, runId: run.id, rootId: run.chain.rootId },
    waitId: passes ? null : waitId,
    submittedBy: grounds.submitterId,
    status: 'pending',
    terms,
    outputs: null,
    isLocking: lockRecord,
    needsAdmin: false,
    escalatesAt: null,
    createdAt: new Date().toISOString(),
    completedAt: null,
  };
  const scene = { ...desk, transaction, snapshot };
  const seated = await storeRequest(scene, request, comment);
  if (!passes) {
    await addSeats(transaction, seated, 'barred', barred ? [[barred, []]] : []);
    await askApprovers(scene, seated, members, comment);
    return {};
  }
  const remark = { comment: 'It needs no approver.' };
  await addLine(transaction, request, { action: 'approve', ...remark });
  return { answer: await conclude(scene, seated, 'approve', remark) };
}

/** An owner does not approve their record just because a colleague has submitted it, unless the node asks for the owner. */
function barredOwner(
  { approvers, allowSelfApproval }: ApprovalConfig,
  { ownerId, submitterId }: Grounds,
): string | null {
  const isAsked = approvers.some(
    ({ type, value }) => type === 'field' && value?.trim() === 'owner_id',
  );
  return allowSelfApproval || isAsked || ownerId === submitterId ? null : ownerId;
}

/**
 * The round that a new request would be, and what its submitter said on resubmitting. There is none while another run has one open here, or for a run that the
 * writes of such a run have set off: a flow that answers every update would otherwise ask for ever.
 */
async function roundOf(
  { flowName: flow, nodeId }: Frame,
  { transaction, run }: WaitScene,
  { organizationId, tableId, recordId }: Grounds,
): Promise<{ round: number; comment?: string | null } | undefined> {
  const earlier = await transaction.table(REQUESTS).find(
    { recordId, tableId, organizationId, flow, nodeId },
    {
      only: ['id', 'runId', 'rootId', 'status', 'round', 'completedAt'],
      orderBy: ['createdAt', 'id'],
    },
  );
  const last = earlier.findLast(({ runId }) => runId === run.id);
  const isRepeat = earlier.some(
    ({ runId, rootId, completedAt }) =>
      runId !== run.id && (completedAt === null || (!last && rootId === run.chain.rootId)),
  );
  if (isRepeat && run.trigger === 'manual' && recordId === run.recordId) {
    throw new NodeFailure(ASKED);
  }
  if (isRepeat) return undefined;
  if (last?.status !== 'returned') return { round: last?.status === 'cancelled' ? last.round : 1 };
  const own = { requestId: last.id, action: 'resubmit', asAdmin: false } as const;
  return { round: last.round + 1, comment: (await transaction.table(ACTIONS).first(own))?.comment };
}
