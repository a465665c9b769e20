import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import { ACTIONS, type ActionRow, type RequestRow } from '../tables.js';

export type Line = Pick<ActionRow, 'action'> &
  Partial<Pick<ActionRow, 'doneBy' | 'asAdmin' | 'comment' | 'fromUserId' | 'toUserId'>>;

/** These can be repeated for ever. The others end a seat or the request, and are always taken. */
const ENDLESS: readonly Line['action'][] = ['comment', 'request_info', 'remind', 'reassign'];

/** Adds to the trail of a request that the transaction has locked. */
export async function addLine(
  transaction: Transaction,
  { id: requestId, organizationId }: RequestRow,
  line: Line,
): Promise<void> {
  const position = await transaction.table(ACTIONS).count({ requestId });
  if (position >= LIMITS.approvalTrail && ENDLESS.includes(line.action)) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `The trail of this request has ${LIMITS.approvalTrail} lines. Decide on it, or recall it.`,
    );
  }
  const blank = { doneBy: null, asAdmin: false, comment: null, fromUserId: null, toUserId: null };
  const createdAt = new Date().toISOString();
  await transaction
    .table(ACTIONS)
    .insert([{ id: newId(), organizationId, requestId, position, createdAt, ...blank, ...line }]);
}
