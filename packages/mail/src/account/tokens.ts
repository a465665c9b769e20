import { DAY_MS, ObjectsmithError } from '@objectsmith/core';
import type { RowOf, Store, Transaction } from '@objectsmith/driver-sql';
import { ACCOUNTS, hashSecret, isLockedOut, newSecret, USERS } from '@objectsmith/identity';
import { TOKENS, type Purpose } from '../tables.js';

type UserRow = RowOf<typeof USERS>;

const LIFETIME_MS: Record<Purpose, number> = { reset: DAY_MS / 24, verification: DAY_MS };

const unexpired = (): { above: string } => ({ above: new Date().toISOString() });

/** Makes a token. It ends none that was made before, so a stranger who asks for one takes nothing from the user. */
export async function issueToken(
  transaction: Transaction,
  user: UserRow,
  purpose: Purpose,
): Promise<{ token: string; expiresAt: string }> {
  const [token, stamp] = [newSecret(), await stampOf(transaction, user, purpose)];
  const expiresAt = new Date(Date.now() + LIFETIME_MS[purpose]).toISOString();
  await transaction
    .table(TOKENS)
    .insert([{ id: hashSecret(token), userId: user.id, purpose, stamp, expiresAt }]);
  return { token, expiresAt };
}

/** How many of a user's tokens still work. */
export async function openTokens(store: Store, user: UserRow, purpose: Purpose): Promise<number> {
  const stamp = await stampOf(store, user, purpose);
  return store.table(TOKENS).count({ userId: user.id, purpose, stamp, expiresAt: unexpired() });
}

/** The user whose token this is, if it still works. */
export async function holderOf(store: Store, token: string, purpose: Purpose): Promise<UserRow> {
  const row = await store
    .table(TOKENS)
    .first({ id: hashSecret(token), purpose, expiresAt: unexpired() });
  const user = row && (await store.table(USERS).first({ id: row.userId }));
  const isCurrent = user && row.stamp === (await stampOf(store, user, purpose));
  if (isCurrent && !(await isLockedOut(store, user))) return user;
  throw new ObjectsmithError(
    'INVALID_TOKEN',
    'This link has been used, or it has expired. Ask for a new one.',
  );
}

/** A token to reset a password ends with that password, however it is changed. */
async function stampOf(store: Store, { id, email }: UserRow, purpose: Purpose): Promise<string> {
  const account =
    purpose === 'reset' ? await store.table(ACCOUNTS).first({ userId: id }) : undefined;
  return hashSecret(`${email} ${account?.password ?? ''}`);
}
