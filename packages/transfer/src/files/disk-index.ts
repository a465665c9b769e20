import { hash } from 'node:crypto';
import type { Json } from '@objectsmith/spec';
import type { Spool } from './spool.js';

const BUCKETS = 2 ** 19;

/** An entry starts with its key's digest, then the place of the bucket's entry before it, then its value's length. */
const [DIGEST_END, PLACE_END, HEAD_END] = [32, 38, 42];

/** Values by key, any number of them, in memory that does not grow. A key may have several. */
export class DiskIndex {
  /** For each bucket, the place of its newest entry plus one. */
  #newest: Float64Array | undefined;

  constructor(private readonly spool: Spool) {}

  add(key: readonly Json[], value: Json): void {
    const newest = (this.#newest ??= new Float64Array(BUCKETS));
    const { digest, bucket } = locate(key);
    const text = JSON.stringify(value);
    const entry = Buffer.allocUnsafe(HEAD_END + Buffer.byteLength(text));
    digest.copy(entry);
    entry.writeUIntBE(newest[bucket] ?? 0, DIGEST_END, PLACE_END - DIGEST_END);
    entry.writeUInt32BE(entry.write(text, HEAD_END), PLACE_END);
    newest[bucket] = this.spool.size + 1;
    this.spool.appendNow(entry);
  }

  /** The values of a key, newest first. */
  *all(key: readonly Json[]): Generator<Json, undefined> {
    if (!this.#newest) return;
    const { digest, bucket } = locate(key);
    for (let place = this.#newest[bucket] ?? 0; place > 0;) {
      const head = this.spool.readNow(place - 1, HEAD_END);
      if (digest.equals(head.subarray(0, DIGEST_END))) {
        const text = this.spool.readNow(place - 1 + HEAD_END, head.readUInt32BE(PLACE_END));
        yield JSON.parse(String(text)) as Json;
      }
      place = head.readUIntBE(DIGEST_END, PLACE_END - DIGEST_END);
    }
  }

  /** The newest value of a key. */
  get(key: readonly Json[]): Json | undefined {
    return this.all(key).next().value;
  }
}

function locate(key: readonly Json[]): { digest: Buffer; bucket: number } {
  const digest = hash('sha256', JSON.stringify(key), 'buffer');
  return { digest, bucket: digest.readUInt32BE() % BUCKETS };
}
