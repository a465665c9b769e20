import { present, type Logger } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import { dueByOrganization } from './due-by-organization.js';
import type { JobKind } from './job-kind.js';
import type { JobQueue } from './job-queue.js';
import type { JobRow } from './tables.js';

const POLL_MS = 250;
/** Organizations share these places in turn. */
const SHARED_PLACES = 8;
/** One that has no job under way gets a place beyond those, so that it waits for nobody's slow jobs. */
const MOST_PLACES = 32;

/** Queues the jobs whose time has come. It is called often, and has to be cheap when there are none. */
export type JobClock = () => Promise<unknown>;

/** Takes the jobs that are due. Any number of nodes may look; the database lets one have each step. */
export class JobWorker {
  readonly #kinds: Map<string, JobKind>;
  readonly #running = new Map<string, { organizationId: string; done: Promise<void> }>();
  /** The organization that had the last turn. */
  #last: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<void> | undefined;
  #wakes = 0;
  /** What has failed, and has been logged, since it last worked. */
  readonly #failing = new Set<JobClock>();

  constructor(
    private readonly parts: { environment: Environment; jobs: JobQueue; logger: Logger },
    kinds: readonly JobKind[],
    private readonly clocks: readonly JobClock[],
  ) {
    this.#kinds = new Map(kinds.map((kind) => [kind.name, kind]));
    // A kind has its zeros before its first job.
    for (const { name } of kinds) parts.jobs.tallyOf(name);
  }

  start(): void {
    this.#timer ??= setInterval(() => this.#wake(), POLL_MS).unref();
    this.parts.jobs.onQueued.add(() => this.#wake());
    this.#wake();
  }

  /** Breaks off what jobs are waiting for, which is tried again later, and waits for the rest. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.parts.jobs.abort();
    await this.#looking;
    await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  #wake(): void {
    this.#wakes++;
    this.#looking ??= this.#look().finally(() => (this.#looking = undefined));
  }

  async #look(): Promise<void> {
    for (let seen = -1; seen !== this.#wakes;) {
      // Requests that are waiting go first.
      await new Promise(setImmediate);
      if (!this.#timer) return;
      seen = this.#wakes;
      for (const tick of [...this.clocks, this.#takeDue]) await this.#apart(tick);
    }
  }

  /** One clock that fails stops neither the others nor the jobs. */
  async #apart(tick: JobClock): Promise<void> {
    try {
      await tick();
      this.#failing.delete(tick);
    } catch (error) {
      if (!this.#failing.has(tick)) {
        this.parts.logger.error({ err: error }, 'Cannot look for jobs.');
      }
      this.#failing.add(tick);
    }
  }

  readonly #takeDue = async (): Promise<void> => {
    const { reader } = this.parts.environment.database;
    const waiting: JobRow[][] = [];
    for await (const due of dueByOrganization(
      reader,
      [...this.#kinds.keys()],
      this.#last,
      SHARED_PLACES,
    )) {
      if (this.#running.size >= MOST_PLACES) return;
      const free = due.filter(({ id }) => !this.#running.has(id));
      const isIdle = ![...this.#running.values()].some(
        (job) => job.organizationId === due[0]?.organizationId,
      );
      if (isIdle) this.#begin(free.shift());
      waiting.push(free);
    }
    for (let round = 0; round < SHARED_PLACES; round++) {
      for (const free of waiting) if (this.#running.size < SHARED_PLACES) this.#begin(free[round]);
    }
  };

  #begin(row: JobRow | undefined): void {
    if (!row || this.#running.has(row.id)) return;
    this.#last = row.organizationId;
    this.#running.set(row.id, { organizationId: row.organizationId, done: this.#run(row) });
  }

  async #run(row: JobRow): Promise<void> {
    try {
      await this.parts.jobs.attempt(present(this.#kinds.get(row.kind), "the job's kind"), row);
      this.#wake();
    } catch (error) {
      this.parts.logger.error({ err: error, jobId: row.id }, 'A job could not go on.');
    } finally {
      this.#running.delete(row.id);
    }
  }
}
