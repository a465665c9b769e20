import type { Transaction } from '@objectsmith/driver-sql';
import { HOLDING, releaseRuns } from './queue/stop-runs.js';
import { RUNS } from './tables.js';

/** For records that are erased: the runs about them that were kept for a retry drop what they hold. */
export async function eraseRuns(
  transaction: Transaction,
  _tableId: string,
  recordId: readonly string[],
): Promise<void> {
  const runs = await transaction
    .table(RUNS)
    .find({ recordId, ...HOLDING, finishedAt: { above: '' } }, { only: ['id'], lock: 'change' });
  await releaseRuns(
    transaction,
    runs.map(({ id }) => id),
  );
}
