import type { Transaction } from '@objectsmith/driver-sql';
import { JOBS } from '@objectsmith/jobs';
import type { ApprovalStatus } from '@objectsmith/spec';
import { moveSeats, type Seated } from './seats.js';
import { updateRequest } from './update-request.js';

/** Ends a request's seats, its timer and its lock. */
export async function closeRequest(
  transaction: Transaction,
  { request, seats }: Seated,
  status: Exclude<ApprovalStatus, 'pending'>,
): Promise<void> {
  if (request.escalatesAt !== null) await transaction.table(JOBS).delete({ id: request.id });
  await updateRequest(transaction, request, {
    status,
    waitId: status === 'approved' && request.isLocking ? request.waitId : null,
    outputs: null,
    isLocking: false,
    needsAdmin: false,
    escalatesAt: null,
    completedAt: new Date().toISOString(),
  });
  const waiting = seats.filter(({ state }) => state === 'waiting');
  const own = seats.filter(({ state }) => state === 'submitted' || state === 'revising');
  await moveSeats(transaction, waiting, 'released');
  await moveSeats(transaction, own, 'submitted');
}
