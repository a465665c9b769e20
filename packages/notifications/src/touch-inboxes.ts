import type { Transaction } from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';
import { INBOXES, NOTIFICATIONS } from './tables.js';

/** An inbox is cut back to its limit once in so many changes. */
const TRIM_EVERY = 50;

/** Notes that some inboxes change in a transaction. Their rows are locked only for its commit. */
export function touchInboxes(
  transaction: Transaction,
  organizationId: string,
  userIds: readonly string[],
): void {
  const [inboxes, where] = [transaction.table(INBOXES), { organizationId, userId: userIds }];
  transaction.beforeCommit(async () => {
    // Two runs that tell the same people in different orders would otherwise deadlock.
    await transaction.takeTurn('inboxes', organizationId);
    await inboxes.increment(where, 'version');
    const known = new Set<string>();
    for (const { userId, version } of await inboxes.find(where)) {
      known.add(userId);
      if (version % TRIM_EVERY === 0) await trim(transaction, { organizationId, userId });
    }
    const lacking = userIds.filter((userId) => !known.has(userId));
    await inboxes.insert(lacking.map((userId) => ({ organizationId, userId, version: 1 })));
  });
}

async function trim(
  transaction: Transaction,
  inbox: { organizationId: string; userId: string },
): Promise<void> {
  const notifications = transaction.table(NOTIFICATIONS);
  const lastKept = await notifications.first(inbox, {
    only: ['id'],
    orderBy: ['id'],
    descending: true,
    offset: LIMITS.inboxNotices - 1,
  });
  if (lastKept) await notifications.delete({ ...inbox, id: { below: lastKept.id } });
}
