import { chunks } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';
import { DELIVERIES } from '../tables.js';

/** Drops the copies that waiting deliveries keep of some erased records. They still go out, so that a receiver hears of the delete. */
export async function forgetRecords(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  const deliveries = transaction.table(DELIVERIES);
  for (const recordId of chunks(recordIds, LIMITS.records)) {
    await deliveries.update({ finishedAt: null, tableId, recordId }, { record: null });
  }
}
