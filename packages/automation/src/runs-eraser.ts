import { column, not, or } from '@objectsmith/driver-sql';
import { redactorOf, type Eraser, type Erasure } from '@objectsmith/feature';
import type { User } from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import { eraseFromHeld } from './held-eraser.js';
import { RUNS } from './tables.js';

/** The log of a run keeps no values, but a failure's message may quote a user's name or address. */
export function runsEraser(options: AutomationOptions): Eraser {
  return {
    async member(erasure) {
      await eraseFromHeld(options, erasure);
      await redact(erasure, erasure.organizationId, [erasure.user]);
    },
    accounts: (erasure) => redact(erasure, null, erasure.users),
  };
}

function redact(
  erasure: Erasure,
  organizationId: string | null,
  users: readonly User[],
): Promise<void> {
  const without = redactorOf(users);
  const matching = or(not({ kind: 'null', subject: column('error') }), {
    kind: 'text',
    subject: column('steps'),
    match: 'contains',
    text: '"error":',
  });
  const query = { where: { organizationId }, matching, only: ['id', 'error', 'steps'] as const };
  return erasure.each(RUNS, query, async (runs, store) => {
    for (const { id, error, steps } of runs) {
      const texts = [error, ...steps.map((step) => step.error)];
      if (!texts.some((text) => text && without(text) !== text)) continue;
      await store.table(RUNS).update(
        { id },
        {
          error: error && without(error),
          steps: steps.map((step) => ({ ...step, error: step.error && without(step.error) })),
        },
      );
    }
  });
}
