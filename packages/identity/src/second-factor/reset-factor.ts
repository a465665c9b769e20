import type { Database, Transaction } from '@objectsmith/driver-sql';
import { Authenticator } from '../authenticator.js';
import { endSessions } from '../sessions.js';
import { existingUser } from '../user-named.js';
import { removeFactor } from './enrolment.js';
import { recordEvent } from './events.js';

/** Takes away the factor of someone who has lost it, and signs them out: the lost phone may be signed in. Gives whether they had one. */
export async function resetFactor(
  transaction: Transaction,
  parties: { userId: string; organizationId?: string; createdBy?: string },
): Promise<boolean> {
  if (!(await removeFactor(transaction, parties.userId))) return false;
  await endSessions(transaction, parties.userId);
  await recordEvent(transaction, 'reset', parties);
  return true;
}

/** The same for any account, by whoever can open the database. */
export function resetSecondFactor(database: Database, email: string): Promise<boolean> {
  return database.transaction(async (transaction) => {
    await transaction.takeTurn('identity');
    const user = await existingUser(transaction, email);
    new Authenticator(database).invalidate(transaction);
    return resetFactor(transaction, { userId: user.id });
  });
}
