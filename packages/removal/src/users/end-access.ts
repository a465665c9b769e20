import type { RowOf, Transaction } from '@objectsmith/driver-sql';
import {
  API_KEYS,
  DEACTIVATIONS,
  EVERYWHERE,
  INVITATIONS,
  isLockedOut,
  SESSIONS,
} from '@objectsmith/identity';
import type { User } from '@objectsmith/spec';

/**
 * Shuts users out of one organization, or of all. A session serves all of a user's organizations, so it ends
 * only with the last. An open invitation of theirs would let them back in under another address.
 */
export async function endAccess(
  transaction: Transaction,
  users: readonly User[],
  mark: Omit<RowOf<typeof DEACTIVATIONS>, 'userId'>,
): Promise<void> {
  const userId = users.map(({ id }) => id);
  const marks = transaction.table(DEACTIVATIONS);
  await marks.delete({ organizationId: mark.organizationId, userId });
  await marks.insert(userId.map((id) => ({ ...mark, userId: id })));
  const organizationId = mark.organizationId === EVERYWHERE ? undefined : mark.organizationId;
  await transaction.table(API_KEYS).delete({ userId, organizationId });
  await transaction
    .table(INVITATIONS)
    .delete({ organizationId, inviterId: userId, status: 'pending' });
  const lockedOut: string[] = [];
  for (const user of users) {
    if (organizationId === undefined || (await isLockedOut(transaction, user))) {
      lockedOut.push(user.id);
    }
  }
  await transaction.table(SESSIONS).delete({ userId: lockedOut });
}
