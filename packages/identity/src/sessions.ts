import { DAY_MS, ObjectsmithError } from '@objectsmith/core';
import type { RowOf, Store, Transaction } from '@objectsmith/driver-sql';
import { SESSIONS, VERIFICATIONS } from './tables.js';

/** Whether a session is one that use renews. One made with `rememberMe: false` lasts a day, and any other a week. */
export function isRemembered(session: Record<'createdAt' | 'expiresAt', string | Date>): boolean {
  return +new Date(session.expiresAt) - +new Date(session.createdAt) > 2 * DAY_MS;
}

/** For work that outlasts a session: a reset may have ended that since the request was let in. */
export async function demandSession(store: Store, id: string): Promise<RowOf<typeof SESSIONS>> {
  const session = await store.table(SESSIONS).first({ id });
  if (session) return session;
  throw new ObjectsmithError('UNAUTHENTICATED', 'The session has ended. Sign in again.');
}

/** Ends a user's sign-ins that still wait for their code. */
export async function endChallenges(transaction: Transaction, userId: string): Promise<void> {
  await transaction.table(VERIFICATIONS).delete({ value: userId });
}

/** Ends those, and all of the user's sessions. */
export async function endSessions(transaction: Transaction, userId: string): Promise<void> {
  await endChallenges(transaction, userId);
  await transaction.table(SESSIONS).delete({ userId });
}
