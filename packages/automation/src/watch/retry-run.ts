import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { FlowResult } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import { SWITCHED_OFF } from '../queue/advance-run.js';
import { awaitRun } from '../queue/await-run.js';
import { FOR_JOB, jobOf, LEASE_MS, RUN_JOB } from '../queue/run-queue.js';
import { RUNS, TRANSCRIPTS } from '../tables.js';
import { findRun, homesOf, type RunAddress } from './reach.js';
import { refuseWiderRun } from './wider-runs.js';

/** Takes a run up where it failed, for its own user. What it gives is that user's, so the caller gets no output. */
export async function retryRun(
  options: AutomationOptions,
  caller: Principal,
  address: RunAddress,
): Promise<FlowResult> {
  const { environment, jobs } = options;
  const job = await environment.write(
    async (transaction, { registry, revision }) => {
      const run = await findRun(transaction, homesOf(environment, caller), address, {
        only: [...FOR_JOB, 'status', 'finishedAt', 'version', 'error'],
        lock: 'change',
      });
      const { id: runId, organizationId, flow, packageId } = run;
      await refuseWiderRun(environment, transaction, caller, runId);
      if (run.finishedAt === null || run.version === null) {
        const reason = run.status === 'failed' ? 'holds nothing to go on from' : `is ${run.status}`;
        throw new ObjectsmithError(
          'RESOURCE_CONFLICT',
          `This run ${reason}, so it cannot be retried.`,
        );
      }
      const isDropped =
        run.error !== SWITCHED_OFF &&
        !registry.served({ type: 'flow', name: flow }) &&
        registry.packages.get(packageId ?? '')?.enabled;
      if (!armedFlows(registry).has(flow) && !isDropped) {
        throw new ObjectsmithError(
          'FLOW_DISABLED',
          `The flow "${flow}" does not run. Switch it on first.`,
        );
      }

      const [runs, transcripts] = [transaction.table(RUNS), transaction.table(TRANSCRIPTS)];
      const at = new Date().toISOString();
      await transcripts.insert([
        {
          ...{ runId, organizationId, revision, part: await transcripts.count({ runId }) },
          entries: [{ nodeId: '', role: 'clock', at, result: null }],
        },
      ]);
      await runs.update({ id: runId }, { status: 'running', error: null, finishedAt: null });
      await runs.increment({ id: runId }, 'retries');
      return jobs.takeUp(
        transaction,
        RUN_JOB,
        jobOf(run, { isManual: true, isForOther: true, isRetry: true }),
        LEASE_MS,
      );
    },
    { party: environment.partyOf(caller) },
  );
  return { ...(await awaitRun(options, caller, address.name, job)), output: {} };
}
