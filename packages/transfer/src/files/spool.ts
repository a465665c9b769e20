import { randomUUID } from 'node:crypto';
import { appendFile, appendFileSync, close, openSync, read, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const CHUNK_BYTES = 64 * 1024;

/** So much stays in memory. Each step on a file waits for a turn of the event loop, which a busy neighbour makes long. */
const HELD_BYTES = 16 * 1024;

const [appendTo, readFrom, closeFile] = [promisify(appendFile), promisify(read), promisify(close)];

/** Bytes in a private temporary file, once they are more than a few. It loses its name at once, so not even a crash leaves it behind. */
export class Spool {
  size = 0;
  #held = Buffer.alloc(0);
  #file: number | undefined;
  #isOver = false;
  /** The system hands a closed file's number to the next one, so none of these may outlast it. */
  readonly #underWay = new Set<Promise<unknown>>();

  /** Runs work with a new spool, and frees its space afterwards. */
  static async use<Result>(work: (spool: Spool) => Promise<Result>): Promise<Result> {
    const spool = new Spool();
    try {
      return await work(spool);
    } finally {
      spool.#isOver = true;
      await Promise.allSettled(spool.#underWay);
      if (spool.#file !== undefined) await closeFile(spool.#file);
    }
  }

  async append(bytes: Uint8Array): Promise<void> {
    const file = this.#fileFor(bytes.length);
    if (file === undefined) this.#held = Buffer.concat([this.#held, bytes]);
    else await this.#track(appendTo(file, bytes));
    this.size += bytes.length;
  }

  /** Some bytes, or fewer at the end of the file. */
  async read(position: number, length: number): Promise<Buffer> {
    const file = this.#fileFor(0);
    if (file === undefined) return this.readNow(position, length);
    const buffer = Buffer.alloc(length);
    const { bytesRead } = await this.#track(readFrom(file, buffer, 0, length, position));
    return buffer.subarray(0, bytesRead);
  }

  /** For a few bytes, which take less time to write than to hand to another thread. */
  appendNow(bytes: Uint8Array): void {
    const file = this.#fileFor(bytes.length);
    if (file === undefined) this.#held = Buffer.concat([this.#held, bytes]);
    else appendFileSync(file, bytes);
    this.size += bytes.length;
  }

  /** Likewise for reading. */
  readNow(position: number, length: number): Buffer {
    const file = this.#fileFor(0);
    if (file === undefined) return Buffer.from(this.#held.subarray(position, position + length));
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(file, buffer, 0, length, position));
  }

  async *chunks(from = 0, to = this.size): AsyncGenerator<Buffer> {
    for (let at = from; at < to; at += CHUNK_BYTES) {
      yield await this.read(at, Math.min(CHUNK_BYTES, to - at));
    }
  }

  /** The file, unless memory has room for so many more bytes. */
  #fileFor(more: number): number | undefined {
    if (this.#isOver) throw new Error('The temporary file is closed.');
    if (this.#file !== undefined || this.size + more <= HELD_BYTES) return this.#file;
    const path = join(tmpdir(), `objectsmith-spool-${randomUUID()}`);
    this.#file = openSync(path, 'ax+', 0o600);
    unlinkSync(path);
    appendFileSync(this.#file, this.#held);
    this.#held = Buffer.alloc(0);
    return this.#file;
  }

  #track<Result>(step: Promise<Result>): Promise<Result> {
    this.#underWay.add(step);
    return step.finally(() => this.#underWay.delete(step));
  }
}
