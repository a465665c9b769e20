import type { JobQueue } from '@objectsmith/jobs';
import type { UninstallCleanup } from '@objectsmith/metadata-protocol';
import { RUNS } from '../tables.js';
import { ended, RUN_JOB } from './run-queue.js';

/** Ends the runs of a package that goes, so that a reinstall does not take them up. */
export function cancelRuns(jobs: JobQueue): UninstallCleanup {
  return {
    name: 'automation.jobs',
    async run({ packageId }, transaction) {
      await jobs.cancel(transaction, RUN_JOB.name, packageId);
      const removed = await transaction
        .table(RUNS)
        .update(
          { packageId, finishedAt: null },
          ended('cancelled', 'Its package was uninstalled.'),
        );
      return { removed };
    },
  };
}
