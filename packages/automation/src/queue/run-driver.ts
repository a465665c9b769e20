import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  JobFailure,
  type FailedTry,
  type Job,
  type JobKind,
  type RetryRule,
} from '@objectsmith/jobs';
import { callOut } from '@objectsmith/outbound';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import type { End, Resumption } from '../run/run-leg.js';
import { RUNS } from '../tables.js';
import { cancelWaits } from '../waits/cancel-waits.js';
import { advanceRun } from './advance-run.js';
import { tellOfFailure } from './run-notices.js';
import { ended, FOR_JOB, LEASE_MS, RUN_JOB, type RunPayload } from './run-queue.js';

const RETRIES: RetryRule = { maxRetries: 8, backoffMs: 1000 };
const STOPPED = 'The server was stopped.';
const WAITS = 'An earlier run of it is still under way.';

/**
 * The job that moves a run along, up to its next pause or its end. All that a run does between two calls is one
 * step of it, which also stores how far the run has come. So a crash repeats no write, and at most one call.
 */
export class RunDriver implements JobKind<RunPayload, End> {
  readonly name = RUN_JOB.name;
  readonly payload = RUN_JOB.payload;

  /** `changeId` is for what the first step writes. `mayBegin` is asked in that step, and without its yes the run is dropped. */
  constructor(
    private readonly options: AutomationOptions,
    private readonly changeId?: string,
    private readonly mayBegin?: (transaction: Transaction, snapshot: Snapshot) => Promise<boolean>,
  ) {}

  async run(job: Job<RunPayload>): Promise<End> {
    const isStopping = (): boolean => job.stopping.aborted;
    for (let from: Resumption = {}; ;) {
      const stop = await job.step(async (transaction, snapshot, hold) => {
        const resumption = from;
        // After a deadlock this runs again, and a run that has moved on cannot go back.
        from = { answer: from.answer };
        if (!from.answer && (await this.mayBegin?.(transaction, snapshot)) === false) {
          await transaction.table(RUNS).delete({ id: job.id });
          return { error: 'It was refused before it began.' };
        }
        const scene = { transaction, snapshot, changeId: from.answer ? undefined : this.changeId };
        const reached = await advanceRun(this.options, job, scene, resumption);
        if ('call' in reached) hold(LEASE_MS);
        if ('waitMs' in reached) hold(reached.waitMs + (job.payload.isManual ? LEASE_MS : 0));
        return reached;
      });
      if ('waitMs' in stop && !job.payload.isManual) {
        job.putOff();
        return { error: WAITS };
      }
      if ('waitMs' in stop) {
        if (isStopping() || stop.waitMs > LEASE_MS) throw new JobFailure(WAITS);
        await sleep(stop.waitMs);
        continue;
      }
      if (!('call' in stop)) return stop;
      if (from.answer) job.forgetFailures();
      if (isStopping()) throw new JobFailure(STOPPED);

      const { call, calling } = stop;
      const answer = await callOut(call, this.options.allowedHosts, job.stopping);
      const mayRetry = job.mayRetry && (!call.isAttempted || isStopping());
      if ('error' in answer && answer.isPassing && mayRetry) {
        throw new JobFailure(isStopping() ? STOPPED : answer.error, answer.waitMs);
      }
      from = {
        calling,
        answer: { ...call.doer, ...('error' in answer ? { error: answer.error } : answer) },
      };
    }
  }

  /** The caller of a run by hand waits for it, so nothing of it is tried twice. */
  retry({ flow, isManual }: RunPayload): RetryRule | undefined {
    const { registry } = this.options.environment.current;
    return isManual ? undefined : { ...RETRIES, ...armedFlows(registry).get(flow)?.errorHandling };
  }

  async failed(transaction: Transaction, { id, reason, isLast }: FailedTry): Promise<void> {
    const { options } = this;
    const runs = transaction.table(RUNS);
    if (!isLast) {
      await runs.update({ id }, { status: 'retrying', error: reason });
      await runs.increment({ id }, 'retries');
      return;
    }
    const run = await runs.first({ id }, { only: [...FOR_JOB, 'version'], lock: 'change' });
    if (!run) return;
    const scene = { transaction, snapshot: options.environment.current };
    const version = run.version ?? scene.snapshot.revision;
    await runs.update({ id }, { ...ended('failed', reason), work: undefined, version });
    await cancelWaits(
      options,
      { ...scene, engine: options.engine, reason: 'Its run has failed.' },
      { runId: [id] },
    );
    await tellOfFailure(options, { ...scene, run });
  }
}
