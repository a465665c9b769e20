import type { Store, Transaction } from '@objectsmith/driver-sql';
import { demandSession, endSessions } from '../sessions.js';
import { SESSIONS } from '../tables.js';
import { recordEvent } from './events.js';
import { SECOND_FACTORS } from './tables.js';

/** Those of some users who have turned a second factor on. */
export async function enrolledAmong(store: Store, userId: readonly string[]): Promise<Set<string>> {
  const rows = await store
    .table(SECOND_FACTORS)
    .find({ userId, verified: true }, { only: ['userId'] });
  return new Set(rows.map((row) => row.userId));
}

export async function isEnrolled(store: Store, userId: string): Promise<boolean> {
  return (await enrolledAmong(store, [userId])).size > 0;
}

/** Turns a factor on, for a session that has given its first code. All that the password alone has opened ends. */
export async function turnOn(transaction: Transaction, sessionId: string): Promise<void> {
  const session = await demandSession(transaction, sessionId);
  const { userId } = session;
  const pending = { userId, verified: false };
  if ((await transaction.table(SECOND_FACTORS).update(pending, { verified: true })) === 0) return;
  await endSessions(transaction, userId);
  await transaction.table(SESSIONS).insert([{ ...session, secondFactor: 'code' }]);
  await recordEvent(transaction, 'enabled', { userId, createdBy: userId });
}

/** Takes a user's factor away, or one that they have begun to set up. Gives whether it was on. */
export async function removeFactor(transaction: Transaction, userId: string): Promise<boolean> {
  const wasOn = await isEnrolled(transaction, userId);
  await transaction.table(SECOND_FACTORS).delete({ userId });
  await transaction
    .table(SESSIONS)
    .update({ userId, secondFactor: 'code' }, { secondFactor: null });
  return wasOn;
}

/** Turns the factor of a session's user off. */
export async function turnOff(transaction: Transaction, sessionId: string): Promise<void> {
  const { userId } = await demandSession(transaction, sessionId);
  if (await removeFactor(transaction, userId)) {
    await recordEvent(transaction, 'disabled', { userId, createdBy: userId });
  }
}
