import { isRefusal, type Logger } from '@objectsmith/core';
import type { Transaction, TransactionOptions } from '@objectsmith/driver-sql';
import type { Environment, Snapshot } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import { JobFailure, type Job, type JobKind } from './job-kind.js';
import type { JobTally } from './job-tally.js';
import { dueIn, JOBS, type JobRow } from './tables.js';

const HOUR_MS = 3_600_000;

/** What trying a job takes. */
export interface AttemptSetting {
  environment: Environment;
  logger: Logger;
  stopping: AbortSignal;
  tally: JobTally;
  /** Puts a job aside if its organization's work is to wait. Says whether it did. */
  pause(row: JobRow): Promise<boolean>;
}

class JobLost extends JobFailure {
  constructor() {
    super('It was cancelled, or another node took it over.');
  }
}

/** One try at a job on this node. */
export class JobAttempt<Payload extends Json, Result> implements Job<Payload> {
  readonly id: string;
  readonly stopping: AbortSignal;
  #turn: number;
  #retries: number;
  #hasEnded = false;

  constructor(
    private readonly setting: AttemptSetting,
    private readonly kind: JobKind<Payload, Result>,
    private readonly row: JobRow,
  ) {
    this.id = row.id;
    this.stopping = setting.stopping;
    this.#turn = row.turn;
    this.#retries = row.retries;
  }

  get payload(): Payload {
    return this.kind.payload.parse(this.row.payload);
  }

  get mayRetry(): boolean {
    return this.#nextTry() !== undefined;
  }

  step<Value>(
    work: (
      transaction: Transaction,
      snapshot: Snapshot,
      hold: (milliseconds: number) => void,
    ) => Promise<Value>,
  ): Promise<Value> {
    return this.setting.environment
      .write(async (transaction, snapshot) => {
        await this.#claim(transaction);
        let next: Partial<JobRow> | undefined;
        const value = await work(
          transaction,
          snapshot,
          (milliseconds) => (next = { dueAt: dueIn(milliseconds) }),
        );
        await this.#leave(transaction, next);
        return value;
      }, this.#terms)
      .catch(async (error: unknown) => {
        if (isRefusal(error) && (await this.setting.pause(this.row))) throw new JobLost();
        throw error;
      });
  }

  putOff(): void {
    this.#hasEnded = true;
  }

  forgetFailures(): void {
    this.#retries = 0;
  }

  /** Runs the handler. If that fails, the job is put off or ended, as its retry rule says. */
  async run(): Promise<Result | JobFailure> {
    const { tally } = this.setting;
    tally.running++;
    try {
      const result = await this.kind.run(this);
      if (!this.#hasEnded) await this.step(() => Promise.resolve());
      tally.done++;
      return result;
    } catch (error) {
      if (error instanceof JobFailure) return await this.#fail(error);
      this.setting.logger.error(
        { err: error, jobId: this.id, kind: this.kind.name },
        'A job failed.',
      );
      return await this.#fail(
        new JobFailure(`The server failed. Its log has the cause, under the id ${this.id}.`),
      );
    } finally {
      tally.running--;
    }
  }

  async #fail(failure: JobFailure): Promise<JobFailure> {
    if (failure instanceof JobLost) return failure;
    const next = this.#nextTry(failure.waitMs);
    const retries = next?.retries ?? this.#retries;
    try {
      await this.setting.environment.database.transaction(async (transaction) => {
        await this.#claim(transaction);
        await this.kind.failed(transaction, {
          id: this.id,
          reason: failure.message,
          retries,
          isLast: !next,
        });
        await this.#leave(transaction, next);
      }, this.#terms);
      this.setting.tally[next ? 'retried' : 'failed']++;
      return failure;
    } catch (error) {
      if (error instanceof JobLost) return error;
      throw error;
    }
  }

  get #terms(): TransactionOptions {
    return { party: this.row.organizationId };
  }

  /** A try that a stop cut short does not count. */
  #nextTry(leastMs = 0): Pick<JobRow, 'dueAt' | 'retries'> | undefined {
    const { data: payload } = this.kind.payload.safeParse(this.row.payload);
    const rule = payload === undefined ? undefined : this.kind.retry(payload);
    const retries = this.#retries;
    if (rule && this.stopping.aborted) return { dueAt: dueIn(0), retries };
    if (!rule || retries >= rule.maxRetries) return undefined;
    const waitMs = Math.max(Math.min(rule.backoffMs * 2 ** retries, HOUR_MS), leastMs);
    return { dueAt: dueIn(waitMs), retries: retries + 1 };
  }

  async #claim(transaction: Transaction): Promise<void> {
    const turn = this.#turn;
    if ((await transaction.table(JOBS).update({ id: this.id, turn }, { turn: turn + 1 })) !== 1) {
      throw new JobLost();
    }
    transaction.afterCommit(() => (this.#turn = turn + 1));
  }

  /** Without `next`, the job ends. */
  async #leave(transaction: Transaction, next: Partial<JobRow> | undefined): Promise<void> {
    const [jobs, where] = [transaction.table(JOBS), { id: this.id }];
    await (next ? jobs.update(where, next) : jobs.delete(where));
    transaction.afterCommit(() => (this.#hasEnded = !next));
  }
}
