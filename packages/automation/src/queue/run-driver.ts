import { present } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  JobFailure,
  type FailedTry,
  type Job,
  type JobKind,
  type RetryRule,
} from '@objectsmith/jobs';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { callOut, type HttpCall } from '../http/call-out.js';
import { underCurrentNames } from '../run/current-names.js';
import { runLeg } from '../run/run-leg.js';
import { RUNS, type FlowRunRow, type FlowWork } from '../tables.js';
import { ended, jobOf, RUN_JOB, type RunPayload } from './run-queue.js';

/** A node that is making a call holds its run for this long. After that it is taken to have died. */
const LEASE_MS = LIMITS.httpMs + 5000;
const RETRIES: RetryRule = { maxRetries: 8, backoffMs: 1000 };

type End = { output: JsonObject } | { error: string };

type Entry = FlowWork['transcript'][number];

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
    const end = await this.options.jobs.runNow(this, jobOf(run), LEASE_MS, (transaction) =>
      transaction.table(RUNS).insert([run]),
    );
    return end instanceof JobFailure ? { error: end.message } : end;
  }

  async run(job: Job<RunPayload>): Promise<End> {
    for (let answered: Entry[] = []; ;) {
      const stop = await job.step(async (transaction, snapshot, hold) => {
        const reached = await this.#advance(job.id, answered, transaction, snapshot);
        if ('call' in reached) hold(LEASE_MS);
        return reached;
      });
      if (!('call' in stop)) return stop;

      const { nodeId } = stop.call;
      const answer = await callOut(stop.call, this.options.allowedHosts, job.stopping);
      if ('error' in answer && answer.isPassing && job.mayRetry) {
        throw new JobFailure(job.stopping.aborted ? 'The server was stopped.' : answer.error);
      }
      answered = ['error' in answer ? { nodeId, error: answer.error } : { nodeId, ...answer }];
    }
  }

  /** The caller of a run by hand waits for it, so nothing of it is tried twice. */
  retry({ flow, isManual }: RunPayload): RetryRule | undefined {
    const { registry } = this.options.environment.current;
    return isManual ? undefined : { ...RETRIES, ...armedFlows(registry).get(flow)?.errorHandling };
  }

  failed(transaction: Transaction, { id, reason, retries, isLast }: FailedTry): Promise<number> {
    return transaction
      .table(RUNS)
      .update(
        { id },
        isLast ? ended('failed', reason) : { status: 'retrying', retries, error: reason },
      );
  }

  /** Takes a run to its next call or its end. `answered` is what its last call gave. */
  async #advance(
    id: string,
    answered: readonly Entry[],
    transaction: Transaction,
    snapshot: Snapshot,
  ): Promise<End | { call: HttpCall }> {
    const runs = transaction.table(RUNS);
    const stored = present(await runs.first({ id }), "the job's run");
    const held = present(stored.work, "the run's work");
    const work = await underCurrentNames(
      { ...held, transcript: [...held.transcript, ...answered] },
      transaction,
      snapshot,
    );
    const run = { ...stored, work };
    const flow = armedFlows(snapshot.registry).get(run.flow);
    if (!flow || !stillStarts(flow, run)) {
      const error = flow
        ? 'Its flow was given another trigger.'
        : 'Its flow was switched off or removed.';
      await runs.update({ id }, ended('cancelled', error));
      return { error };
    }
    const { steps, ...leg } = await runLeg(this.options, { run, flow, transaction, snapshot });
    if ('call' in leg) {
      await runs.update(
        { id },
        { status: 'running', steps, work: { ...work, transcript: leg.transcript } },
      );
    } else {
      await runs.update(
        { id },
        { ...('error' in leg ? ended('failed', leg.error) : ended('completed')), steps },
      );
    }
    return leg;
  }
}

/** Whether a flow, as it is now, answers to what started a run. */
function stillStarts({ trigger }: ArmedFlow, run: FlowRunRow): boolean {
  if (run.trigger === 'manual') return true;
  return (
    trigger.kind === run.trigger &&
    (trigger.kind !== 'record' || trigger.object === run.work?.object)
  );
}
