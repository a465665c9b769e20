import type { Durations } from '../durations.js';
import { family, histogram, type Series } from '../exposition.js';
import type { LockTally } from '../lock-tally.js';

const byMode = (all: Record<string, Durations>): Series<Durations>[] =>
  Object.entries(all).map(([mode, durations]) => [{ mode }, durations]);

export function lockFamilies({ waits, holds, retries }: LockTally): string[] {
  return [
    histogram(
      'objectsmith_lock_wait_seconds',
      'How long a write transaction waited for its connection and the write lock.',
      byMode(waits),
    ),
    histogram(
      'objectsmith_lock_held_seconds',
      'How long a write transaction held the write lock.',
      byMode(holds),
    ),
    family(
      'counter',
      'objectsmith_deadlock_retries_total',
      'Transactions that ran again after a deadlock.',
      retries,
    ),
  ];
}
