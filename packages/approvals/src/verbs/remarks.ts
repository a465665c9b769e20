import { ObjectsmithError } from '@objectsmith/core';
import { usersIn } from '../requests/seats.js';
import { ADMINS, submitterOf, tell } from '../requests/tell.js';
import { addLine } from '../requests/trail.js';
import { ACTIONS } from '../tables.js';
import { demandVoice, type Act } from './act-on.js';

const REMINDER_MS = 3_600_000;

/** Reminds those whom a request waits for. Within an hour of the last reminder it does nothing. */
export async function remind(act: Act): Promise<{ notified: number }> {
  const { scene, request, seats, remark } = act;
  const createdAt = { above: new Date(Date.now() - REMINDER_MS).toISOString() };
  const recent = { requestId: request.id, action: 'remind', createdAt } as const;
  if (await scene.transaction.table(ACTIONS).first(recent)) return { notified: 0 };
  await addLine(scene.transaction, request, { action: 'remind', ...remark });
  const awaited = [...usersIn(seats, 'waiting', 'revising'), ...(request.needsAdmin ? ADMINS : [])];
  return { notified: await tell(scene, request, awaited, 'still waits for you', remark) };
}

/** An approver's question to the submitter. The request stays pending. */
export async function ask(act: Act): Promise<object> {
  const { scene, request, remark } = act;
  demandVoice(act);
  await addLine(scene.transaction, request, { action: 'request_info', ...remark });
  await tell(scene, request, await submitterOf(scene, request), 'has raised a question', remark);
  return {};
}

export async function comment({ scene, request, seats, remark }: Act): Promise<object> {
  if (remark.comment === null) throw new ObjectsmithError('INVALID_REQUEST', 'Write a "comment".');
  await addLine(scene.transaction, request, { action: 'comment', ...remark });
  const others = usersIn(seats, 'waiting', 'submitted', 'revising');
  await tell(scene, request, others, 'has a new comment', remark);
  return {};
}
