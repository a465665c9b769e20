import { column, not, or } from '@objectsmith/driver-sql';
import { redactingEraser, type Eraser } from '@objectsmith/feature';
import type { AutomationOptions } from './automation-options.js';
import { eraseFromHeld } from './held-eraser.js';
import { RUNS } from './tables.js';

/** Takes a user out of what runs hold, and out of their log. */
export function runsEraser(options: AutomationOptions): Eraser {
  return {
    ...logEraser,
    async member(erasure) {
      await eraseFromHeld(options, erasure);
      await logEraser.member(erasure);
    },
  };
}

/** The log keeps no values, but a failure's message may quote a user's name or address. */
const logEraser = redactingEraser((erasure, organizationId, without) => {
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
});
