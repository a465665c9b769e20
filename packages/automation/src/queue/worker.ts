import type { AutomationOptions } from '../create-automation.js';
import type { Schedules } from '../triggers/schedules.js';
import type { RunDriver } from './run-driver.js';

const POLL_MS = 250;
const RUNS_AT_ONCE = 8;
const HOUR_MS = 3_600_000;
const KEEP_RUNS_MS = 30 * 24 * HOUR_MS;

/** Takes the runs that are due. Any number of nodes may look; the database lets one have each run. */
export class Worker {
  readonly #running = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<void> | undefined;
  #wakes = 0;
  #isFailing = false;
  #sweptAt = 0;

  constructor(
    private readonly options: AutomationOptions,
    private readonly driver: RunDriver,
    private readonly schedules: Schedules,
  ) {}

  start(): void {
    this.#timer ??= setInterval(() => this.#wake(), POLL_MS).unref();
    this.options.queue.onQueued = () => this.#wake();
    this.#wake();
  }

  /** Breaks off the calls in flight, which are made again later, and waits for the rest. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.driver.abort();
    await this.#looking;
    await Promise.all(this.#running.values());
  }

  #wake(): void {
    this.#wakes++;
    this.#looking ??= this.#look().finally(() => (this.#looking = undefined));
  }

  async #look(): Promise<void> {
    try {
      for (let seen = -1; seen !== this.#wakes;) {
        // Requests that are waiting go first.
        await new Promise(setImmediate);
        if (!this.#timer) return;
        seen = this.#wakes;
        await this.schedules.queueDue();
        await this.#takeDue();
        await this.#sweep();
      }
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.options.logger.error({ err: error }, 'Cannot look for flow runs.');
      this.#isFailing = true;
    }
  }

  async #takeDue(): Promise<void> {
    if (this.#running.size >= RUNS_AT_ONCE) return;
    const due = await this.options.environment.database.reader
      .table('flowRun')
      .find(
        { dueAt: { below: new Date(Date.now() + 1).toISOString() } },
        { only: ['id'], orderBy: ['dueAt'], limit: RUNS_AT_ONCE },
      );
    for (const { id } of due) {
      if (this.#running.size < RUNS_AT_ONCE && !this.#running.has(id)) {
        this.#running.set(id, this.#drive(id));
      }
    }
  }

  async #drive(id: string): Promise<void> {
    try {
      await this.driver.resume(id);
      this.#wake();
    } catch (error) {
      this.options.logger.error({ err: error, runId: id }, 'A flow run could not go on.');
    } finally {
      this.#running.delete(id);
    }
  }

  async #sweep(): Promise<void> {
    if (Date.now() - this.#sweptAt < HOUR_MS) return;
    this.#sweptAt = Date.now();
    const { database } = this.options.environment;
    const old = { finishedAt: { below: new Date(Date.now() - KEEP_RUNS_MS).toISOString() } };
    if (await database.reader.table('flowRun').first(old, { only: ['id'] })) {
      await database.transaction((transaction) => transaction.table('flowRun').delete(old));
    }
  }
}
