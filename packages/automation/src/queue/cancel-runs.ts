import { chunks } from '@objectsmith/core';
import type { JobQueue } from '@objectsmith/jobs';
import type { UninstallCleanup } from '@objectsmith/metadata-protocol';
import { LIMITS } from '@objectsmith/spec';
import { RUNS, TRANSCRIPTS } from '../tables.js';
import { ended, RUN_JOB } from './run-queue.js';

/** Ends the runs of a package that goes, so that a reinstall does not take them up. */
export function cancelRuns(jobs: JobQueue): UninstallCleanup {
  return {
    name: 'automation.jobs',
    async run({ packageId }, transaction) {
      await jobs.cancel(transaction, RUN_JOB.name, packageId);
      const [runs, waiting] = [transaction.table(RUNS), { packageId, finishedAt: null }];
      for (const batch of chunks(await runs.find(waiting, { only: ['id'] }), LIMITS.records)) {
        await transaction.table(TRANSCRIPTS).delete({ runId: batch.map(({ id }) => id) });
      }
      const removed = await runs.update(
        waiting,
        ended('cancelled', 'Its package was uninstalled.'),
      );
      return { removed };
    },
  };
}
