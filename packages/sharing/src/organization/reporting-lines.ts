import type { Transaction } from '@objectsmith/driver-sql';
import { validationFailed } from '@objectsmith/engine';
import { LINES, MANAGER_PAIRS } from '../tables.js';
import { hangUnder } from './hang-under.js';
import type { Rewiring } from './rewiring.js';

/** Follows a write of a reporting line, unless it would close a loop. */
export async function rewireLine(rewiring: Rewiring): Promise<void> {
  const { transaction, organizationId, before, after } = rewiring;
  const hang = (userId: string, managerId: string | null): Promise<void> =>
    hangUnder(transaction, MANAGER_PAIRS, organizationId, userId, managerId);
  if (before && before.user_id !== after?.user_id) await hang(before.user_id as string, null);
  if (!after) return;

  const [userId, managerId] = [after.user_id as string, after.manager_id as string];
  const pair = { organizationId, above: userId, below: managerId };
  if (userId === managerId || (await transaction.table(MANAGER_PAIRS).first(pair))) {
    const message =
      userId === managerId
        ? 'Nobody reports to themselves.'
        : "That manager reports to this member, directly or through others. Change the manager's own line first.";
    throw validationFailed([{ field: 'manager_id', code: 'circular_reference', message }]);
  }
  await hang(userId, managerId);
}

/** Takes someone out of the reporting lines. Their reports go to their own manager, who was above them already. */
export async function closeGap(
  transaction: Transaction,
  organizationId: string,
  userId: string,
): Promise<void> {
  const lines = transaction.table(LINES);
  const managerUserId = (await lines.first({ organizationId, userId }))?.managerUserId ?? null;
  const reporting = { organizationId, managerUserId: userId };
  for (const report of await lines.find(reporting, { only: ['userId'] })) {
    await hangUnder(transaction, MANAGER_PAIRS, organizationId, report.userId, managerUserId);
  }
  await hangUnder(transaction, MANAGER_PAIRS, organizationId, userId, null);
  await lines.delete({ organizationId, userId });
  if (managerUserId === null) await lines.delete(reporting);
  else await lines.update(reporting, { managerUserId, updatedAt: new Date().toISOString() });
}
