import { present } from '@objectsmith/core';
import type { FlowRunRow, Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { armedFlows, type ArmedFlow } from '../armed-flows.js';
import type { AutomationOptions } from '../create-automation.js';
import { callOut, type HttpCall } from '../http/call-out.js';
import { underCurrentNames } from '../run/current-names.js';
import { runLeg } from '../run/run-leg.js';
import { ended } from './run-queue.js';

/** A node that is making a call holds its run for this long. After that it is taken to have died. */
const LEASE_MS = LIMITS.httpMs + 5000;

const RETRIES = { maxRetries: 8, backoffMs: 1000 };

type End = { output: JsonObject } | { error: string };

/** Where a run stands after a turn: over, due again later, or about to make a call. */
type Turn = End | { run: FlowRunRow; call: HttpCall };

const after = (milliseconds: number): string => new Date(Date.now() + milliseconds).toISOString();

/**
 * Moves runs along. All that a run does between two calls is one transaction, which also claims
 * the run and stores how far it has come. So a crash repeats no write, and at most one call.
 */
export class RunDriver {
  readonly #stopping = new AbortController();

  constructor(private readonly options: AutomationOptions) {}

  abort(): void {
    this.#stopping.abort();
  }

  /** Stores a run and drives it to its end. Its caller waits, so nothing is tried twice. */
  async runNow(run: FlowRunRow): Promise<End> {
    await this.options.environment.database.transaction((transaction) =>
      transaction.table('flowRun').insert([{ ...run, dueAt: after(LEASE_MS) }]),
    );
    return this.#drive(run);
  }

  /** Goes on with a stored run, if it is still due. */
  async resume(id: string): Promise<void> {
    const runs = this.options.environment.database.reader.table('flowRun');
    const run = await runs.first({ id, dueAt: { below: after(1) } });
    if (run) await this.#drive(run);
  }

  async #drive(first: FlowRunRow): Promise<End> {
    const { environment, allowedHosts, logger } = this.options;
    for (let run = first; ;) {
      let turn: Turn;
      try {
        const current = run;
        turn = await environment.write((transaction, snapshot) =>
          this.#turn(current, transaction, snapshot),
        );
      } catch (error) {
        logger.error({ err: error, runId: run.id, flow: run.flow }, 'A flow run failed.');
        const failure = "The server failed. Its log has the cause, under this run's id.";
        await this.#store(run, this.#retry(run, failure) ?? ended('failed', failure));
        return { error: failure };
      }
      if (!('call' in turn)) return turn;

      const { nodeId } = turn.call;
      const answer = await callOut(turn.call, allowedHosts, this.#stopping.signal);
      const retry = 'error' in answer && answer.isPassing && this.#retry(turn.run, answer.error);
      if (retry) {
        await this.#store(turn.run, retry);
        return answer;
      }
      const work = present(turn.run.work, "the run's work");
      const entry = 'error' in answer ? { nodeId, error: answer.error } : { nodeId, ...answer };
      run = { ...turn.run, work: { ...work, journal: [...work.journal, entry] } };
    }
  }

  async #turn(seen: FlowRunRow, transaction: Transaction, snapshot: Snapshot): Promise<Turn> {
    if (!(await claim(transaction, seen, {}))) {
      return { error: 'It was cancelled, or another node took it over.' };
    }
    const store = (changes: Partial<FlowRunRow>): Promise<number> =>
      transaction.table('flowRun').update({ id: seen.id }, changes);

    const flow = armedFlows(snapshot.registry).get(seen.flow);
    const held = present(seen.work, "the run's work");
    const run = { ...seen, work: await underCurrentNames(held, transaction, snapshot) };
    if (!flow || !stillStarts(flow, run)) {
      const error = flow
        ? 'Its flow was given another trigger.'
        : 'Its flow was switched off or removed.';
      await store(ended('cancelled', error));
      return { error };
    }
    const { steps, ...leg } = await runLeg(this.options, { run, flow, transaction, snapshot });
    if ('call' in leg) {
      const work = { ...run.work, journal: leg.journal };
      const changes = { status: 'running', dueAt: after(LEASE_MS), steps, work } as const;
      await store(changes);
      return { run: { ...seen, ...changes, turn: seen.turn + 1 }, call: leg.call };
    }
    await store({ ...('error' in leg ? ended('failed', leg.error) : ended('completed')), steps });
    return leg;
  }

  /** The columns of a run that is to be tried again, unless it has had all its tries. */
  #retry(run: FlowRunRow, error: string): Partial<FlowRunRow> | undefined {
    const flow = armedFlows(this.options.environment.current.registry).get(run.flow);
    const { maxRetries, backoffMs } = { ...RETRIES, ...flow?.errorHandling };
    if (run.trigger === 'manual') return undefined;
    if (this.#stopping.signal.aborted) return { status: 'retrying', dueAt: after(0) };
    if (run.retries >= maxRetries) return undefined;
    const dueAt = after(Math.min(backoffMs * 2 ** run.retries, 3_600_000));
    return { status: 'retrying', retries: run.retries + 1, dueAt, error };
  }

  #store(run: FlowRunRow, changes: Partial<FlowRunRow>): Promise<boolean> {
    return this.options.environment.database.transaction((transaction) =>
      claim(transaction, run, changes),
    );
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

/** Changes a run, unless it has ended or anyone has changed it since it was seen. */
async function claim(
  transaction: Transaction,
  { id, turn }: FlowRunRow,
  changes: Partial<FlowRunRow>,
): Promise<boolean> {
  const runs = transaction.table('flowRun');
  return (await runs.update({ id, turn, finishedAt: null }, { ...changes, turn: turn + 1 })) === 1;
}
