import { groupBy } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { NOTIFICATIONS } from './tables.js';
import { touchInboxes } from './touch-inboxes.js';

/** Deletes the notices about records that are erased, since they may quote them. */
export async function eraseNotices(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  const [notices, about] = [transaction.table(NOTIFICATIONS), { tableId, recordId: recordIds }];
  const rows = await notices.find(about, { only: ['organizationId', 'userId'] });
  if (rows.length === 0) return;
  await notices.delete(about);
  for (const [organizationId, own] of groupBy(rows, (row) => row.organizationId)) {
    touchInboxes(transaction, organizationId, [...new Set(own.map(({ userId }) => userId))]);
  }
}
