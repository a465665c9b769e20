import type { Database, Transaction } from '@objectsmith/driver-sql';
import { Authenticator } from './authenticator.js';
import { hashPassword, newSecret } from './secrets.js';
import { endSessions } from './sessions.js';
import { ACCOUNTS, API_KEYS } from './tables.js';
import { existingUser } from './user-named.js';

/** Sets a password, by default a generated one, and ends the user's sessions and API keys. */
export async function resetPassword(
  database: Database,
  email: string,
  password = newSecret(12),
): Promise<string> {
  const passwordHash = await hashPassword(password);
  await database.transaction(async (transaction) => {
    // A sign-in stores its session either before this, or after it has committed.
    await transaction.takeTurn('identity');
    const user = await existingUser(transaction, email);
    await replacePassword(transaction, new Authenticator(database), user.id, passwordHash);
  });
  return password;
}

/** Stores a password's hash for the operator or the address's holder, and ends all that the old one gave. The transaction must have the turn at `identity`. */
export async function replacePassword(
  transaction: Transaction,
  authenticator: Authenticator,
  userId: string,
  passwordHash: string,
): Promise<void> {
  await transaction
    .table(ACCOUNTS)
    .update(
      { userId, providerId: 'credential' },
      { password: passwordHash, isVouched: true, updatedAt: new Date().toISOString() },
    );
  await endSessions(transaction, userId);
  await transaction.table(API_KEYS).delete({ userId });
  authenticator.invalidate(transaction);
}
