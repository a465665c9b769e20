import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { stopRuns } from '../queue/stop-runs.js';
import { WAITS } from '../tables.js';
import type { RunKeepers } from './cancel-waits.js';

const PURGED = 'Its record was purged.';

/** Cancels the runs that wait about a record of a table that is purged. Nothing could end their waits any more. */
export function purgeWaits(keepers: RunKeepers): CommitParticipant {
  return {
    prepare: (_context, { purge = [] }) => ({
      async commit({ store: transaction }, { next: snapshot }) {
        const tableId = purge.filter(({ kind }) => kind === 'table').map(({ id }) => id);
        if (tableId.length === 0) return {};
        const waits = await transaction.table(WAITS).find({ tableId }, { only: ['runId'] });
        const scene = { transaction, snapshot, engine: undefined, reason: PURGED };
        const ids = waits.map(({ runId }) => runId);
        await stopRuns(keepers, scene, ids, { mayReturn: false });
        return {};
      },
    }),
  };
}
