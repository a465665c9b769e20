import type { Transaction, Where } from '@objectsmith/driver-sql';
import type {
  CommitContext,
  CommitParticipant,
  Contribution,
  Part,
} from '@objectsmith/metadata-protocol';
import { readCredentials } from '@objectsmith/outbound';
import { SWITCHED_OFF } from '../queue/advance-run.js';
import { RUN_JOB } from '../queue/run-queue.js';
import { HOLDING, releaseRuns, reviveRuns, stopRuns } from '../queue/stop-runs.js';
import { FLOW_CREDENTIALS, RUNS, VERSIONS, type FlowRunRow, type VersionRow } from '../tables.js';
import type { RunKeepers } from '../waits/cancel-waits.js';
import { flowFates, MAY_GO_ON, type Fate } from './flow-fates.js';
import { planRuns } from './plan-runs.js';

/**
 * Sees runs through every change of metadata: it keeps the versions that they began with, stops those of a flow that
 * goes, and brings them back with it. It has to come before the participant that changes credentials.
 */
export function runsParticipant(keepers: RunKeepers): CommitParticipant {
  const part: Part = {
    plan: async (plan, proposal, context) =>
      planRuns(plan, await flowFates(context, proposal), proposal, context),
    async commit(context, proposal) {
      const { store: transaction, services } = context;
      const { next: snapshot, packages } = proposal;
      const scene = { transaction, snapshot, engine: services.engine, reason: SWITCHED_OFF };
      const stop = async (where: Where<FlowRunRow>): Promise<number> => {
        const ids = await idsOf(transaction, { ...where, finishedAt: null });
        return stopRuns(keepers, scene, ids, { mayReturn: true });
      };
      const fates = await flowFates(context, proposal);
      for (const fate of fates) await keepVersions(context, fate, snapshot.revision);

      const cleanups: Contribution['cleanups'] = [];
      for (const { id: packageId } of packages.filter(({ after }) => !after)) {
        await keepers.jobs.cancel(transaction, RUN_JOB.name, packageId);
        cleanups.push({
          name: 'automation.jobs',
          success: true,
          removed: await stop({ packageId }),
        });
      }
      for (const { flow, turn } of fates) {
        const stopped = { flow, status: 'cancelled', error: SWITCHED_OFF } as const;
        if (turn === 'stops') await stop({ flow });
        if (turn === 'returns') await reviveRuns(keepers.jobs, transaction, stopped);
        if (turn === 'arrives') {
          await releaseRuns(transaction, await idsOf(transaction, { ...stopped, ...HOLDING }));
        }
      }
      return { cleanups };
    },
  };
  return { prepare: () => part };
}

async function idsOf(transaction: Transaction, where: Where<FlowRunRow>): Promise<string[]> {
  return (await transaction.table(RUNS).find(where, { only: ['id'] })).map(({ id }) => id);
}

/** Stores the version that goes, rewrites the earlier ones, and drops those that no run needs any more. */
async function keepVersions(
  { store }: CommitContext,
  { flow, earlier, replaced }: Fate,
  revision: number,
): Promise<void> {
  const versions = store.table(VERSIONS);
  /** The oldest version that a run has, from one on. */
  const oldestFrom = async (since: number): Promise<number> => {
    const where = { flow, status: MAY_GO_ON, version: { above: since - 1 } };
    const run = await store.table(RUNS).first(where, { only: ['version'], orderBy: ['version'] });
    return run?.version ?? Infinity;
  };
  let since = 0;
  for (const { row, items } of earlier) {
    const { until } = row;
    if ((await oldestFrom(since)) >= until) await versions.delete({ flow, until });
    else if (items.some((item) => !row.items.includes(item))) {
      await versions.update({ flow, until }, { items });
    }
    since = until;
  }
  if (!replaced || (await oldestFrom(since)) === Infinity) return;
  const credentials: VersionRow['credentials'] = {};
  for (const { name } of replaced) {
    credentials[name] = await readCredentials(FLOW_CREDENTIALS, store, { name, state: 'active' });
  }
  await versions.insert([{ flow, until: revision, items: replaced, credentials }]);
}
