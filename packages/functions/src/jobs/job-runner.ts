import { isRefusal, present, systemCaller } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { CoreParts, FunctionStages } from '@objectsmith/feature';
import {
  JobFailure,
  type FailedTry,
  type Job,
  type JobKind,
  type RetryRule,
} from '@objectsmith/jobs';
import { LIMITS } from '@objectsmith/spec';
import { armedJobs } from './armed-jobs.js';
import { RUN_JOB, type RunPayload } from './queue-job.js';
import { ended, JOB_RUNS, type JobRunRow } from './tables.js';

/** A node keeps a run for this long past its timeout. After that it is taken to have died. */
const GRACE_MS = 15_000;

const STOPPED = 'The server was stopped while it ran.';

/** Calls a scheduled job's function. No transaction stays open for it, so it may take its time. */
export class JobRunner implements JobKind<RunPayload> {
  readonly name = RUN_JOB.name;
  readonly payload = RUN_JOB.payload;

  constructor(private readonly parts: CoreParts) {}

  async run(job: Job<RunPayload>): Promise<void> {
    const { id, payload, stopping } = job;
    const begun = await job.step(async (transaction, { registry }, hold) => {
      const runs = transaction.table(JOB_RUNS);
      const run = present(await runs.first({ id }), "the job's run");
      const { handler, timeout } = present(armedJobs(registry).get(run.job), 'the job');
      if (run.status === 'running') throw new JobFailure(STOPPED);
      const timeoutMs = Math.min(timeout ?? LIMITS.jobMs.usual, LIMITS.jobMs.most);
      hold(timeoutMs + GRACE_MS);
      await runs.update({ id }, { status: 'running', attempts: run.attempts + 1 });
      return { run, handler, timeoutMs };
    });
    const { run, handler, timeoutMs } = begun;
    const { organizationId } = run;
    const reach = this.#stages(job, run, Date.now() + timeoutMs + GRACE_MS);
    try {
      const call = { reach, input: {}, organizationId, key: id, timeoutMs, stopping };
      await this.parts.functions.call(handler, call);
    } catch (error) {
      if (stopping.aborted) throw new JobFailure(STOPPED);
      if (!isRefusal(error)) throw error;
      const { retryWaits } = payload;
      throw new JobFailure(error.message, retryWaits[run.attempts] ?? retryWaits.at(-1));
    }
    await job.step((transaction) => transaction.table(JOB_RUNS).update({ id }, ended('completed')));
  }

  /** Part of its work may have landed, so only a job that asks for it is tried again. Each failure names its wait. */
  retry({ retryWaits }: RunPayload): RetryRule | undefined {
    return retryWaits.length > 0 ? { maxRetries: retryWaits.length, backoffMs: 0 } : undefined;
  }

  async failed(transaction: Transaction, { id, reason, isLast }: FailedTry): Promise<void> {
    const runs = transaction.table(JOB_RUNS);
    await runs.update(
      { id },
      isLast ? ended('failed', reason) : { status: 'retrying', error: reason },
    );
    if (!isLast) return;
    const run = await runs.first({ id }, { only: ['job', 'organizationId'] });
    transaction.afterCommit(() =>
      this.parts.logger.error({ ...run, runId: id, reason }, 'A scheduled job failed.'),
    );
  }

  /** Each write claims the job anew, so one that was cancelled or taken over writes no more. */
  #stages(job: Job<RunPayload>, run: JobRunRow, heldUntil: number): FunctionStages {
    const { engine } = this.parts;
    // An id that no organization has leaves a job of the platform the objects outside tenancy.
    const caller = systemCaller(run.organizationId ?? '');
    const terms = { cause: { kind: 'job', subject: run.job }, actsForTenant: true };
    return {
      reader: engine.records(caller),
      open: (work) =>
        job.step((transaction, snapshot, hold) => {
          hold(heldUntil - Date.now());
          const records = engine.recordsWithin(caller, transaction, snapshot, terms);
          return work({ transaction, records });
        }),
    };
  }
}
