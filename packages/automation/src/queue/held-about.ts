import type { Transaction, Where } from '@objectsmith/driver-sql';
import { RUNS, type FlowRunRow } from '../tables.js';
import { HOLDING } from './stop-runs.js';

/** Locks the runs about some records that have ended, and could go on. Another table may have the same ids. */
export async function heldAbout(
  transaction: Transaction,
  tableId: string,
  recordId: readonly string[],
  where: Where<FlowRunRow>,
): Promise<Pick<FlowRunRow, 'id' | 'flow'>[]> {
  const runs = await transaction
    .table(RUNS)
    .find(
      { ...where, ...HOLDING, recordId, finishedAt: { above: '' } },
      { only: ['id', 'flow', 'work'], lock: 'change' },
    );
  return runs.filter(({ work }) => (work?.tableId ?? tableId) === tableId);
}
