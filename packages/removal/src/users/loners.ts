import type { Store, Table, Transaction } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import {
  DEACTIVATIONS,
  EVERYWHERE,
  FORMER_MEMBERS,
  INVITATIONS,
  MEMBERS,
  USERS,
} from '@objectsmith/identity';
import { dueIn } from '@objectsmith/jobs';
import type { User } from '@objectsmith/spec';
import { endAccess } from './end-access.js';

export const ACCOUNTS_AT_ONCE = 250;

type Tie = Table<{ organizationId: string; userId: string }>;

/** The present and former members of an organization. */
export async function usersOf(store: Store, organizationId: string): Promise<string[]> {
  const ids: string[][] = [];
  for (const table of [MEMBERS, FORMER_MEMBERS] as Tie[]) {
    const rows = await store.table(table).find({ organizationId }, { only: ['userId'] });
    ids.push(rows.map(({ userId }) => userId));
  }
  return [...new Set(ids.flat())];
}

/**
 * Those of some users whom no organization knows but the one that they are `leaving`. One that has invited them
 * counts, and so does one that they have left, whose records still show their name.
 */
export async function lonersAmong(
  store: Store,
  userId: readonly string[],
  leaving: string,
): Promise<User[]> {
  const only = ['organizationId', 'userId'] as const;
  const tied = new Set<string>();
  for (const table of [MEMBERS, FORMER_MEMBERS, DEACTIVATIONS] as Tie[]) {
    for (const row of await store.table(table).find({ userId }, { only })) {
      if (row.organizationId !== leaving && row.organizationId !== EVERYWHERE) tied.add(row.userId);
    }
  }
  const users = await store
    .table(USERS)
    .find({ id: userId, isOperator: false }, { only: ['id', 'email', 'name'] });
  const invitations = await store.table(INVITATIONS).find({
    email: users.map(({ email }) => email),
    status: 'pending',
    expiresAt: { above: dueIn(0) },
  });
  const claimed = await store
    .table(DEACTIVATIONS)
    .find({ userId, organizationId: EVERYWHERE, state: 'erasing' });
  const isInvited = ({ id, email }: User): boolean =>
    !claimed.some((row) => row.userId === id) &&
    invitations.some((each) => each.email === email && each.organizationId !== leaving);
  return users.filter((user) => !tied.has(user.id) && !isInvited(user));
}

/** The same, and shuts them out, so that they join nothing while their accounts are erased. */
export async function claimLoners(
  { identity }: CoreParts,
  transaction: Transaction,
  userIds: readonly string[],
  leaving: string,
): Promise<User[]> {
  await transaction.takeTurn('identity');
  identity.authenticator.invalidate(transaction);
  const users = await lonersAmong(transaction, userIds, leaving);
  await endAccess(transaction, users, {
    organizationId: EVERYWHERE,
    state: 'erasing',
    heirId: null,
  });
  return users;
}
