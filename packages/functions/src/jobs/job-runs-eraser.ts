import { redactingEraser, type Eraser } from '@objectsmith/feature';
import { JOB_RUNS } from './tables.js';

/** A function's error may quote a user's name or address. */
export const jobRunsEraser: Eraser = redactingEraser((erasure, organizationId, without) => {
  const query = { where: { organizationId, error: { above: '' } }, only: ['id', 'error'] as const };
  return erasure.each(JOB_RUNS, query, async (runs, store) => {
    for (const { id, error } of runs) {
      const redacted = error && without(error);
      if (redacted !== error) await store.table(JOB_RUNS).update({ id }, { error: redacted });
    }
  });
});
