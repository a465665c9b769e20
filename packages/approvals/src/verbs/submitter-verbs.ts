import { ObjectsmithError } from '@objectsmith/core';
import type { RouteAnswer } from '@objectsmith/spec';
import { conclude } from '../requests/conclude.js';
import { addLine } from '../requests/trail.js';
import { denied, type Act } from './act-on.js';

type Moved = Omit<RouteAnswer<'recallRequest'>, 'request'>;

/** Withdraws a request that is pending, or has been sent back. */
export async function recall(act: Act): Promise<Moved> {
  if (!act.powers.can_recall) throw denied('Only its submitter or an admin can recall a request.');
  return carryOut(act, 'recall');
}

/** Ends a request that was sent back. Its run then opens the next one. */
export async function resubmit(act: Act): Promise<Moved> {
  if (act.request.status !== 'returned') {
    throw new ObjectsmithError('RESOURCE_CONFLICT', 'This request has not been sent back.');
  }
  if (!act.powers.can_resubmit) throw denied('Only its submitter can resubmit a request.');
  return carryOut(act, 'resubmit');
}

async function carryOut(act: Act, action: 'recall' | 'resubmit'): Promise<Moved> {
  const { scene, request, remark, powers } = act;
  await addLine(scene.transaction, request, { action, asAdmin: !powers.is_submitter, ...remark });
  await conclude(scene, act, action, remark);
  return { runId: request.runId, resumed: true };
}
