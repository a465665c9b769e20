import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  JobFailure,
  type FailedTry,
  type Job,
  type JobKind,
  type RetryRule,
} from '@objectsmith/jobs';
import { callOut } from '@objectsmith/outbound';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { currentNames } from '../run/current-names.js';
import { runLeg, type Resumption, type Stop } from '../run/run-leg.js';
import { RUNS, TRANSCRIPTS, type FlowRunRow } from '../tables.js';
import { overlaps } from './overlaps.js';
import { ended, jobOf, RUN_JOB, type RunPayload } from './run-queue.js';

/** A node that is making a call holds its run for this long. After that it is taken to have died. */
const LEASE_MS = LIMITS.httpMs + 5000;
const RETRIES: RetryRule = { maxRetries: 8, backoffMs: 1000 };
const STOPPED = 'The server was stopped.';
const WAITS = 'An earlier run of it is still under way.';

/** A run that waits for another looks again after a quarter of its age, within these bounds. */
const WAIT_MS = { least: 100, most: 60_000 };

type End = { output: JsonObject } | { error: string };

/**
 * The job that moves a run along. All that a run does between two calls is one step of it, which
 * also stores how far the run has come. So a crash repeats no write, and at most one call.
 */
export class RunDriver implements JobKind<RunPayload, End> {
  readonly name = RUN_JOB.name;
  readonly payload = RUN_JOB.payload;

  constructor(private readonly options: AutomationOptions) {}

  /** Stores a run and drives it to its end. */
  async runNow(run: FlowRunRow): Promise<End> {
    const outcome = await this.options.jobs.runNow(this, jobOf(run), LEASE_MS, (transaction) =>
      transaction.table(RUNS).insert([run]),
    );
    return outcome instanceof JobFailure ? { error: outcome.message } : outcome;
  }

  async run(job: Job<RunPayload>): Promise<End> {
    const isStopping = (): boolean => job.stopping.aborted;
    for (let from: Resumption = {}; ;) {
      const stop = await job.step(async (transaction, snapshot, hold) => {
        const resumption = from;
        // After a deadlock this runs again, and a run that has moved on cannot go back.
        from = { answer: from.answer };
        const reached = await this.#advance(job.id, resumption, transaction, snapshot);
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

      const { call, paused } = stop;
      const { nodeId } = call;
      const answer = await callOut(call, this.options.allowedHosts, job.stopping);
      if ('error' in answer && answer.isPassing && job.mayRetry) {
        throw new JobFailure(isStopping() ? STOPPED : answer.error, answer.waitMs);
      }
      from = {
        paused,
        answer: 'error' in answer ? { nodeId, error: answer.error } : { nodeId, ...answer },
      };
    }
  }

  /** The caller of a run by hand waits for it, so nothing of it is tried twice. */
  retry({ flow, isManual }: RunPayload): RetryRule | undefined {
    const { registry } = this.options.environment.current;
    return isManual ? undefined : { ...RETRIES, ...armedFlows(registry).get(flow)?.errorHandling };
  }

  async failed(transaction: Transaction, { id, reason, isLast }: FailedTry): Promise<void> {
    if (isLast) return end(transaction, id, ended('failed', reason));
    const runs = transaction.table(RUNS);
    await runs.update({ id }, { status: 'retrying', error: reason });
    await runs.increment({ id }, 'retries');
  }

  /** Takes a run to its next call or its end. */
  async #advance(
    id: string,
    from: Resumption,
    transaction: Transaction,
    snapshot: Snapshot,
  ): Promise<Stop | { waitMs: number }> {
    const run =
      from.paused?.snapshot === snapshot
        ? from.paused.run
        : await loadRun(id, transaction, snapshot);
    const flow = armedFlows(snapshot.registry).get(run.flow);
    if (!flow || !stillStarts(flow, run)) {
      const error = flow
        ? 'Its flow was given another trigger.'
        : 'Its flow was switched off or removed.';
      await end(transaction, id, ended('cancelled', error));
      return { error };
    }
    if (!from.answer && (await overlaps(transaction, snapshot.registry, flow, run))) {
      const quarter = (Date.now() - Date.parse(run.startedAt)) / 4;
      return { waitMs: Math.min(Math.max(quarter, WAIT_MS.least), WAIT_MS.most) };
    }
    const { steps, ...stop } = await runLeg(
      this.options,
      { run, flow, transaction, snapshot },
      from,
    );
    if ('call' in stop) await transaction.table(RUNS).update({ id }, { status: 'running', steps });
    else {
      const ending = 'error' in stop ? ended('failed', stop.error) : ended('completed');
      await end(transaction, id, { ...ending, steps });
    }
    return stop;
  }
}

async function loadRun(id: string, store: Store, snapshot: Snapshot): Promise<FlowRunRow> {
  const run = present(await store.table(RUNS).first({ id }), "the job's run");
  const work = present(run.work, "the run's work");
  return { ...run, work: (await currentNames(work.revision, store, snapshot)).work(work) };
}

async function end(
  transaction: Transaction,
  id: string,
  columns: Partial<FlowRunRow>,
): Promise<void> {
  await transaction.table(RUNS).update({ id }, columns);
  await transaction.table(TRANSCRIPTS).delete({ runId: id });
}

/** Whether a flow, as it is now, answers to what started a run. */
function stillStarts({ trigger }: ArmedFlow, run: FlowRunRow): boolean {
  if (run.trigger === 'manual') return true;
  return (
    trigger.kind === run.trigger &&
    (trigger.kind !== 'record' || trigger.object === run.work?.object)
  );
}
