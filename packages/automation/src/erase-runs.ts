import type { Transaction } from '@objectsmith/driver-sql';
import { heldAbout } from './queue/held-about.js';
import { releaseRuns } from './queue/stop-runs.js';

/** For records that are erased: the runs about them that were kept for a retry drop what they hold. */
export async function eraseRuns(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  const runs = await heldAbout(transaction, tableId, recordIds, {});
  await releaseRuns(
    transaction,
    runs.map(({ id }) => id),
  );
}
