import { LIMITS } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import type { Row, RowQueue } from '../files/row-queue.js';

const BATCH_BYTES = 1024 * 1024;

type Stretch = [from: number, to: number];

/** Rows that point at records which the file has not made yet. Each waits on disk until one of those is written. */
export class WaitingRows {
  /** Where each row starts in the queue, in the order of the file. */
  readonly #places: number[] = [];
  /** Which of them still wait. */
  readonly #isWaiting: boolean[] = [];
  #woken: number[] = [];

  constructor(
    private readonly queue: RowQueue,
    private readonly notes: DiskIndex,
  ) {}

  /** Lets a row wait for any of some names. */
  async add(row: Row, names: readonly string[]): Promise<void> {
    const ticket = this.#places.push(this.queue.end) - 1;
    this.#isWaiting.push(true);
    await this.queue.push([row]);
    for (const name of names) this.notes.add(['waits for', name], ticket);
  }

  /** Wakes the rows that wait for a record of these names. A second record of a name wakes nobody. */
  wake(names: readonly string[]): void {
    for (const name of this.#places.length > 0 ? names : []) {
      if (this.notes.get(['has come', name])) continue;
      const before = this.#woken.length;
      for (const ticket of this.notes.all(['waits for', name])) this.#woken.push(ticket as number);
      if (this.#woken.length > before) this.notes.add(['has come', name], true);
    }
  }

  get hasWoken(): boolean {
    return this.#woken.length > 0;
  }

  /** Takes a row off the list. */
  end(ticket: number): void {
    this.#isWaiting[ticket] = false;
  }

  /** The rows that were woken or, if there are none, all that wait: in batches, with the ticket of each. */
  async *take(): AsyncGenerator<Map<Row, number>> {
    const tickets = this.hasWoken
      ? new Set(this.#woken.sort((a, b) => a - b))
      : this.#places.keys();
    this.#woken = [];
    let [batch, bytes] = [new Map<Row, number>(), 0];
    for (const ticket of tickets) {
      if (!this.#isWaiting[ticket]) continue;
      const [from, to] = this.#stretchOf(ticket);
      for await (const rows of this.queue.batches(from, to)) {
        for (const row of rows) batch.set(row, ticket);
      }
      if ((bytes += to - from) < BATCH_BYTES && batch.size < LIMITS.records) continue;
      yield batch;
      [batch, bytes] = [new Map<Row, number>(), 0];
    }
    if (batch.size > 0) yield batch;
  }

  #stretchOf(ticket: number): Stretch {
    return [this.#places[ticket] ?? 0, this.#places[ticket + 1] ?? this.queue.end];
  }
}
