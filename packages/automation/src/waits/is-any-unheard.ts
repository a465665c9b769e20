import type { Store } from '@objectsmith/driver-sql';
import { RUNS, WAITS } from '../tables.js';

/** Whether one of some waits has an answer with which its run is yet to go on. */
export async function isAnyUnheard(store: Store, waitIds: readonly string[]): Promise<boolean> {
  if (waitIds.length === 0) return false;
  const waits = await store.table(WAITS).find({ id: waitIds }, { only: ['runId'] });
  const id = waits.map(({ runId }) => runId);
  return id.length > 0 && (await store.table(RUNS).count({ id, finishedAt: null })) > 0;
}
