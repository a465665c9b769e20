import { randomUUID } from 'node:crypto';
import { appendFileSync, readSync } from 'node:fs';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 64 * 1024;

/** A private temporary file. It loses its name at once, so not even a crash leaves it behind. */
export class Spool {
  size = 0;

  private constructor(private readonly handle: FileHandle) {}

  /** Runs work with a new spool, and frees its space afterwards. */
  static async use<Result>(work: (spool: Spool) => Promise<Result>): Promise<Result> {
    const path = join(tmpdir(), `objectsmith-spool-${randomUUID()}`);
    const handle = await open(path, 'ax+', 0o600);
    try {
      await unlink(path);
      return await work(new Spool(handle));
    } finally {
      await handle.close();
    }
  }

  async append(bytes: Uint8Array): Promise<void> {
    await this.handle.appendFile(bytes);
    this.size += bytes.length;
  }

  /** Some bytes, or fewer at the end of the file. */
  async read(position: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.handle.read(Buffer.alloc(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  }

  /** For a few bytes, which take less time to write than to hand to another thread. */
  appendNow(bytes: Uint8Array): void {
    appendFileSync(this.handle.fd, bytes);
    this.size += bytes.length;
  }

  /** Likewise for reading. */
  readNow(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(this.handle.fd, buffer, 0, length, position));
  }

  async *chunks(from = 0, to = this.size): AsyncGenerator<Buffer> {
    for (let at = from; at < to; at += CHUNK_BYTES) {
      yield await this.read(at, Math.min(CHUNK_BYTES, to - at));
    }
  }
}
