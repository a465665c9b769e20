import type { Spool } from '../files/spool.js';

const CHUNK_BYTES = 64 * 1024;

/** A reader that takes nothing for so long has gone. */
const PATIENCE_MS = 300_000;

/** Passes a file from a writer to a reader by way of the disk, so that the writer never waits for the reader. */
export class Backlog {
  /** Resolves when the reader needs the spool no more. */
  readonly released: Promise<void>;
  readonly #timer = setTimeout(() => this.#release(), PATIENCE_MS).unref();
  #onReleased: (() => void) | undefined;
  #onWritten: (() => void) | undefined;
  #isReleased = false;
  #end: PromiseSettledResult<void> | undefined;

  constructor(private readonly spool: Spool) {
    this.released = new Promise((resolve) => (this.#onReleased = resolve));
  }

  /** Takes all of a file, or stops when the reader has gone. A failure is the reader's to report. */
  async fill(pieces: AsyncIterable<string | Buffer>): Promise<void> {
    [this.#end] = await Promise.allSettled([this.#write(pieces)]);
    this.#onWritten?.();
  }

  /** Throws what the writer has failed with, if it has, in place of a reader. */
  demandSound(): void {
    if (this.#end?.status !== 'rejected') return;
    this.#release();
    throw this.#end.reason;
  }

  async *read(): AsyncGenerator<Buffer> {
    try {
      for (let at = 0; ;) {
        if (this.#isReleased) throw new Error('The client took nothing for too long.');
        if (at < this.spool.size) {
          const bytes = await this.spool.read(at, Math.min(CHUNK_BYTES, this.spool.size - at));
          at += bytes.length;
          this.#timer.refresh();
          yield bytes;
        } else if (this.#end?.status === 'rejected') throw this.#end.reason;
        else if (this.#end) return;
        else await new Promise<void>((resolve) => (this.#onWritten = resolve));
      }
    } finally {
      this.#release();
    }
  }

  async #write(pieces: AsyncIterable<string | Buffer>): Promise<void> {
    for await (const piece of pieces) {
      if (this.#isReleased) return;
      await this.spool.append(Buffer.from(piece));
      this.#onWritten?.();
    }
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#isReleased = true;
    this.#onReleased?.();
  }
}
