import type { UninstallCleanup } from '@objectsmith/metadata-protocol';
import { ended } from './run-queue.js';

/** Ends the runs of a package that goes, so that a reinstall does not take them up. */
export const cancelJobs: UninstallCleanup = {
  name: 'automation.jobs',
  async run({ packageId }, transaction) {
    const removed = await transaction
      .table('flowRun')
      .update(
        { packageId, dueAt: { above: '' } },
        ended('cancelled', 'Its package was uninstalled.'),
      );
    return { removed };
  },
};
