import { setMaxListeners } from 'node:events';
import { groupBy, remember, type Logger } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import { JobAttempt } from './job-attempt.js';
import type { JobFailure, JobKind } from './job-kind.js';
import type { JobTally } from './job-tally.js';
import { dueIn, JOBS, type JobRow } from './tables.js';

/** A job to queue. Its organization takes turns with the others, and it goes when its package does. */
export interface NewJob<Payload> {
  id: string;
  organizationId: string | null;
  packageId: string | null;
  payload: Payload;
}

/** What queuing a job needs of its kind. */
export type JobType<Payload extends Json> = Pick<JobKind<Payload>, 'name' | 'payload'>;

/** The row of a job that has not been tried. */
export function jobRow<Payload extends Json>(
  { name }: JobType<Payload>,
  job: NewJob<Payload>,
  dueAt: string,
): JobRow {
  return {
    ...job,
    kind: name,
    organizationId: job.organizationId ?? '',
    dueAt,
    turn: 0,
    retries: 0,
  };
}

/** The `dueAt` of a job that waits for `resume`. */
const PAUSED = '9999-paused';

/** The way into the queue. A job exists exactly if the transaction that queued it commits. */
export class JobQueue {
  /** Each is called when jobs have been committed on this node. */
  readonly onQueued = new Set<() => void>();
  /** Called before an organization's jobs are queued. It refuses them by throwing. */
  onAdding:
    | ((transaction: Transaction, organizationId: string, count: number) => Promise<void>)
    | undefined;
  /** Is asked when a job's step is refused. While it says yes, the organization's jobs wait, and spend no retry. */
  isPaused: ((transaction: Transaction, organizationId: string) => Promise<boolean>) | undefined;
  /** By the name of each kind that this node runs. */
  readonly tallies = new Map<string, JobTally>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly environment: Environment,
    private readonly logger: Logger,
  ) {
    // Each job under way may listen.
    setMaxListeners(0, this.#stopping.signal);
  }

  /** They are due at once, or after `delayMs`. */
  async add<Payload extends Json>(
    transaction: Transaction,
    type: JobType<Payload>,
    jobs: readonly NewJob<Payload>[],
    delayMs = 0,
  ): Promise<void> {
    for (const [organizationId, own] of groupBy(jobs, (job) => job.organizationId)) {
      if (organizationId !== null) await this.onAdding?.(transaction, organizationId, own.length);
    }
    await transaction.table(JOBS).insert(jobs.map((job) => jobRow(type, job, dueIn(delayMs))));
    transaction.afterCommit(this.#wake);
  }

  /**
   * Queues a job that goes on with work which was admitted earlier, so no limit refuses it. With `holdMs`
   * it is left that long to the caller, who is to `attempt` the row after the commit.
   */
  async takeUp<Payload extends Json>(
    transaction: Transaction,
    type: JobType<Payload>,
    job: NewJob<Payload>,
    holdMs = 0,
  ): Promise<JobRow> {
    const row = jobRow(type, job, dueIn(holdMs));
    await transaction.table(JOBS).insert([row]);
    if (holdMs === 0) transaction.afterCommit(this.#wake);
    return row;
  }

  /**
   * Queues a job together with what `store` writes, and runs it here for a caller who waits. If this
   * node dies, another takes the job after `holdMs`.
   */
  async runNow<Payload extends Json, Result>(
    kind: JobKind<Payload, Result>,
    job: NewJob<Payload>,
    holdMs: number,
    store: (transaction: Transaction) => Promise<void>,
  ): Promise<Result | JobFailure> {
    const row = await this.environment.write(
      async (transaction) => {
        await store(transaction);
        return this.takeUp(transaction, kind, job, holdMs);
      },
      { party: job.organizationId },
    );
    return this.attempt(kind, row);
  }

  /** Tries a stored job once. */
  attempt<Payload extends Json, Result>(
    kind: JobKind<Payload, Result>,
    row: JobRow,
  ): Promise<Result | JobFailure> {
    const { environment, logger } = this;
    const tally = this.tallyOf(kind.name);
    return new JobAttempt(
      { environment, logger, stopping: this.#stopping.signal, tally, pause: this.#pause },
      kind,
      row,
    ).run();
  }

  tallyOf(kind: string): JobTally {
    return remember(this.tallies, kind, () => ({ running: 0, done: 0, retried: 0, failed: 0 }));
  }

  /** Ends the jobs of one kind that a package has caused. A node that is at one loses its claim. */
  async cancel(transaction: Transaction, kind: string, packageId: string): Promise<void> {
    await transaction.table(JOBS).delete({ kind, packageId });
  }

  /** Lets the jobs go on that came due while their organization was paused. */
  async resume(transaction: Transaction, organizationId: string): Promise<void> {
    await transaction.table(JOBS).update({ organizationId, dueAt: PAUSED }, { dueAt: dueIn(0) });
    transaction.afterCommit(this.#wake);
  }

  /** Tells the jobs under way that this node stops. */
  abort(): void {
    this.#stopping.abort();
  }

  readonly #pause = async ({ id, organizationId }: JobRow): Promise<boolean> =>
    organizationId !== '' &&
    this.environment.database.transaction(
      async (transaction) => {
        if (!(await this.isPaused?.(transaction, organizationId))) return false;
        const jobs = transaction.table(JOBS);
        await jobs.update({ organizationId, dueAt: { below: dueIn(1) } }, { dueAt: PAUSED });
        await jobs.update({ id }, { dueAt: PAUSED });
        return true;
      },
      { brief: true, party: organizationId },
    );

  readonly #wake = (): void => this.onQueued.forEach((wake) => wake());
}
