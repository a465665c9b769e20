import { ceilingOn, isRefusal, ObjectsmithError, present, type Principal } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { JobFailure } from '@objectsmith/jobs';
import { WHY_DORMANT } from '@objectsmith/registry';
import type { FlowResult, Json, JsonObject } from '@objectsmith/spec';
import { armedFlows } from './armed-flows.js';
import type { AutomationOptions } from './automation-options.js';
import type { ArmedFlow } from './definition/armed-flow.js';
import { triggerOf, whyUnarmed } from './definition/flow-trigger.js';
import { resultOf } from './queue/await-run.js';
import { RunDriver } from './queue/run-driver.js';
import { jobOf, LEASE_MS, newRun } from './queue/run-queue.js';
import { stopRuns } from './queue/stop-runs.js';
import type { End } from './run/run-leg.js';
import { secretInputs, withParams } from './run/secret-inputs.js';
import type { Subject } from './run/values.js';
import { RUNS, WAITS, type FlowRunRow } from './tables.js';
import { refusalToStart } from './triggers/start-by-hand.js';
import { answerWait } from './waits/answer-wait.js';
import { flowNotFound } from './watch/reach.js';

/** What a run by hand starts from. */
export interface FlowStart {
  /** They stand in the place of `record`, and fill the flow's input variables. */
  params: JsonObject;
  /** The record that the run is about. See to it that the caller can read it. */
  subject?: Subject | undefined;
  /** The params to store encrypted, beside those that the flow itself treats as secrets. */
  secrets?: readonly string[];
  /**
   * Whoever offers the flow has said who may start it, as an action does by its `requiredPermissions`. A member may then
   * start one that has a trigger or runs as the system. The flow's own `requiredPermissions` still hold.
   */
  isOpened?: boolean;
  /** The id for what the run writes before its first call or pause. */
  changeId?: string | undefined;
  /** Gives the params afresh in the transaction of the run's first writes, so that what it checks still holds. If it refuses, no run is left. */
  recheck?: (transaction: Transaction, snapshot: Snapshot) => Promise<JsonObject>;
}

/** A run whose wait has been answered. */
export interface Resumed {
  runId: string;
  /**
   * Call this after the commit. It takes the run to its next pause or its end, and does not fail if the run does: that
   * is logged, and can be retried. If it is never called, the run goes on by itself after some seconds.
   */
  goOn(): Promise<void>;
}

/** How other features start, resume and cancel runs. They get it from `runsFor` of the automation feature. */
export class FlowRuns {
  constructor(private readonly options: AutomationOptions) {}

  /**
   * Runs a flow as the caller, in their active organization. It gives the output, or `status: "paused"` with the
   * `screen` if the run waits for the caller. It throws `FLOW_FAILED`, or why the caller may not start the flow.
   */
  async start(caller: Principal, name: string, start: FlowStart): Promise<FlowResult> {
    const { environment } = this.options;
    const [flow, access] = [this.#armed(name), environment.accessOf(caller)];
    const refusal = refusalToStart(access, flow, environment.current.registry, start.isOpened);
    if (refusal) throw refusal;
    const { organizationId } = present(access.active, 'the active organization');
    const { run, end } = await this.#run(flow, organizationId, caller, start);
    return resultOf(this.options, caller, run, end);
  }

  /** Whether `start` would let a caller start a flow. */
  mayStart(caller: Principal, name: string, isOpened: boolean): boolean {
    const { environment } = this.options;
    const { registry } = environment.current;
    const flow = armedFlows(registry).get(name);
    return !!flow && !refusalToStart(environment.accessOf(caller), flow, registry, isOpened);
  }

  /** Runs a flow without a user, for someone who has not signed in. They get its output, and not why it failed. */
  async startForStranger(
    organizationId: string,
    name: string,
    start: FlowStart,
  ): Promise<JsonObject> {
    const { run, end } = await this.#run(this.#armed(name), organizationId, undefined, start);
    if ('output' in end) return { success: true, output: end.output, runId: run.id };
    if ('isPaused' in end) return { success: true, status: 'paused', runId: run.id };
    throw new ObjectsmithError('FLOW_FAILED', 'That did not work. The log of the run says why.', {
      runId: run.id,
    });
  }

  /**
   * Ends a wait in the caller's transaction: its node's `frame.wait` gives `value`. Nothing is given back if the wait has
   * been answered or cancelled already. Without `isAwaited` the run goes on in the background, and `goOn` does nothing.
   */
  async answer(
    transaction: Transaction,
    waitId: string,
    value: Json,
    { isAwaited = false } = {},
  ): Promise<Resumed | undefined> {
    const { options } = this;
    const wait = await transaction.table(WAITS).first({ id: waitId }, { only: ['id', 'runId'] });
    const manner = isAwaited ? { isManual: false } : undefined;
    const answered =
      wait && (await answerWait(options.jobs, transaction, wait, { result: value }, manner));
    if (!answered) return undefined;
    const { job } = answered;
    return {
      runId: wait.runId,
      async goOn() {
        if (job && isAwaited) await options.jobs.attempt(new RunDriver(options), job);
      },
    };
  }

  /** Ends a run for good in the caller's transaction, unless it has ended. The suppliers hear of its open waits. */
  async cancel(
    scene: { transaction: Transaction; snapshot: Snapshot },
    runId: string,
    reason: string,
  ): Promise<void> {
    const { options } = this;
    const { engine } = options;
    await stopRuns(options, { ...scene, engine, reason }, [runId], { mayReturn: false });
  }

  #armed(name: string): ArmedFlow {
    const { registry } = this.options.environment.current;
    const flow = armedFlows(registry).get(name);
    if (flow) return flow;
    const stored = registry.definition('flow', name);
    if (!stored) throw flowNotFound(name);
    const fault = whyUnarmed(stored);
    if (fault === undefined && registry.isDormant({ type: 'flow', name })) {
      throw new ObjectsmithError('FLOW_DISABLED', `The flow "${name}" ${WHY_DORMANT}`);
    }
    const reason =
      fault ?? (triggerOf(stored) ? 'its package is disabled' : 'its start node is malformed');
    throw new ObjectsmithError('FLOW_DISABLED', `The flow "${name}" does not run: ${reason}.`);
  }

  async #run(
    flow: ArmedFlow,
    organizationId: string,
    caller: Principal | undefined,
    start: FlowStart,
  ): Promise<{ run: FlowRunRow; end: End | JobFailure }> {
    const { environment, jobs } = this.options;
    const { subject, recheck } = start;
    const begun = newRun(flow, {
      trigger: 'manual',
      organizationId,
      userId: caller?.userId,
      keyId: caller?.key?.id,
      ceiling: caller && ceilingOn(caller),
      recordId: subject?.id,
      tableId: subject && environment.current.storage.tableOf(subject.object)?.id,
    });
    const refusals: ObjectsmithError[] = [];
    const mayBegin = async (transaction: Transaction, snapshot: Snapshot): Promise<boolean> => {
      if (!recheck) return true;
      try {
        const params = await recheck(transaction, snapshot);
        const { work } = this.#withParams(begun, flow, { ...start, params });
        await transaction.table(RUNS).update({ id: begun.id }, { work });
        return true;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        refusals.push(error);
        return false;
      }
    };
    const run = this.#withParams(begun, flow, start);
    const end = await jobs.runNow(
      new RunDriver(this.options, start.changeId, mayBegin),
      jobOf(run, { isManual: true }),
      LEASE_MS,
      (transaction) => transaction.table(RUNS).insert([run]),
    );
    if (refusals[0]) throw refusals[0];
    return { run, end };
  }

  #withParams(run: FlowRunRow, flow: ArmedFlow, { params, secrets = [] }: FlowStart): FlowRunRow {
    const { cipher, environment } = this.options;
    const secret = [...secrets, ...secretInputs(flow.name, environment.current.registry)];
    return withParams(cipher, run, params, secret);
  }
}
