import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { RouteAnswer } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { releaseRuns, stopRuns } from '../queue/stop-runs.js';
import { RUNS, WAITS } from '../tables.js';
import { watchesRuns } from '../triggers/start-by-hand.js';
import { findRun, homesOf, type RunAddress } from './reach.js';

/** Ends a run for good. A failed one keeps its error, and no longer marks its flow. What it has written stays. */
export function cancelRun(
  options: AutomationOptions,
  caller: Principal,
  address: RunAddress,
): Promise<RouteAnswer<'cancelRun'>> {
  const { environment, engine } = options;
  return environment.write(
    async (transaction, snapshot) => {
      const homes = homesOf(environment, caller);
      const { id, trigger } = await findRun(transaction, homes, address, {
        only: ['id', 'trigger'],
      });
      const isAdmin = watchesRuns(environment.accessOf(caller, snapshot));
      const screens = { runId: id, userId: caller.userId, answeredAt: null };
      if (!isAdmin && (trigger !== 'manual' || !(await transaction.table(WAITS).count(screens)))) {
        throw new ObjectsmithError(
          'PERMISSION_DENIED',
          'You can cancel only a run that you started by hand, while it waits at your screen.',
        );
      }
      const reason = isAdmin ? 'An admin cancelled it.' : 'Its user cancelled it.';
      await stopRuns(options, { transaction, snapshot, engine, reason }, [id], {
        mayReturn: false,
      });

      const ending = await findRun(transaction, homes, address, {
        only: ['status'],
        lock: 'change',
      });
      if (ending.status !== 'failed' && ending.status !== 'cancelled') {
        throw new ObjectsmithError(
          'RESOURCE_CONFLICT',
          `This run is ${ending.status}, so it cannot be cancelled.`,
        );
      }
      await transaction.table(RUNS).update({ id }, { status: 'cancelled' });
      await releaseRuns(transaction, [id]);
      return { id, status: 'cancelled' as const };
    },
    { party: environment.partyOf(caller) },
  );
}
