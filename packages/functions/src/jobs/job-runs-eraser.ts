import { redactorOf, type Eraser, type Erasure } from '@objectsmith/feature';
import type { User } from '@objectsmith/spec';
import { JOB_RUNS } from './tables.js';

/** A function's error may quote a user's name or address. */
export const jobRunsEraser: Eraser = {
  member: (erasure) => redact(erasure, erasure.organizationId, [erasure.user]),
  accounts: (erasure) => redact(erasure, null, erasure.users),
};

function redact(
  erasure: Erasure,
  organizationId: string | null,
  users: readonly User[],
): Promise<void> {
  const without = redactorOf(users);
  const query = { where: { organizationId, error: { above: '' } }, only: ['id', 'error'] as const };
  return erasure.each(JOB_RUNS, query, async (runs, store) => {
    for (const { id, error } of runs) {
      const redacted = error && without(error);
      if (redacted !== error) await store.table(JOB_RUNS).update({ id }, { error: redacted });
    }
  });
}
