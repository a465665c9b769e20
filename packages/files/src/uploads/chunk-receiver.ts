import { createHash, randomUUID, type Hash } from 'node:crypto';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ObjectsmithError } from '@objectsmith/core';
import type { Upload } from '@objectsmith/feature';
import { dueIn, JOBS } from '@objectsmith/jobs';
import { overLimit } from '@objectsmith/quotas';
import { LIMITS, type RouteAnswer } from '@objectsmith/spec';
import { exactly } from '../exactly.js';
import { fileNotFound } from '../file-row.js';
import { discardJob } from '../keeping/discard.js';
import type { Parts } from '../parts.js';
import { keyOf } from '../stores/shelf.js';
import { FILES, type Chunk, type FileRow } from '../tables.js';

/** A sender may try again before the node has noticed that the last try broke off. */
const TRIES_AT_ONCE = 3;

/** Takes the bytes of uploads. The first try that arrives whole stands, so a file never changes. */
export class ChunkReceiver {
  readonly #tries = new Map<string, number>();

  constructor(private readonly parts: Parts) {}

  async receive(
    id: string,
    index: number,
    token: string,
    upload: Upload,
  ): Promise<RouteAnswer<'sendChunk'>> {
    const { addresses, environment } = this.parts;
    addresses.demand('upload', id, token);
    const file = await environment.database.reader.table(FILES).first({ id });
    if (!file) throw fileNotFound();
    const earlier = file.chunks[index];
    if (earlier === undefined) {
      const message = `This upload has the chunks 0 to ${file.chunks.length - 1}.`;
      throw new ObjectsmithError('INVALID_REQUEST', message);
    }
    const size = Math.min(file.chunkSize, file.size - index * file.chunkSize);
    if (upload.size > 0 && upload.size !== size) {
      throw earlier ? fixed() : wrongSize(size, upload.size);
    }

    const hash = createHash('sha256');
    const bytes = exactly(hashed(upload.bytes, hash), size, (count) => wrongSize(size, count));
    const keep = (): Promise<Chunk> => this.#keep(file, index, { bytes, size, hash });
    if (earlier) {
      await pipeline(bytes, new Writable({ write: (_bytes, _encoding, done) => done() }));
    }
    const standing = earlier ?? (await this.#counted(`${id} ${index}`, keep));
    const eTag = hash.digest('hex');
    if (standing.hash !== eTag) throw fixed();
    return { chunkIndex: index, eTag, bytesReceived: size };
  }

  /** Each try takes room in the store that no limit has counted. */
  async #counted(subject: string, work: () => Promise<Chunk>): Promise<Chunk> {
    const tries = (): number => this.#tries.get(subject) ?? 0;
    if (tries() >= TRIES_AT_ONCE) throw overLimit('These bytes are being sent already.', 10);
    this.#tries.set(subject, tries() + 1);
    return work().finally(() => {
      if (tries() > 1) this.#tries.set(subject, tries() - 1);
      else this.#tries.delete(subject);
    });
  }

  /** Gives the chunk that stands, which is another's if that was first. */
  async #keep(
    { id, contentId, organizationId: party }: FileRow,
    index: number,
    { bytes, size, hash }: { bytes: AsyncIterable<Uint8Array>; size: number; hash: Hash },
  ): Promise<Chunk> {
    const { database } = this.parts.environment;
    const [store, key] = [await this.parts.shelf.open(database), keyOf(randomUUID())];
    // Queued first, so that not even a crash leaves bytes that no row knows.
    const job = discardJob({ contentId, keys: [key] }, 2 * LIMITS.uploadMinutes * 60_000);
    await database.transaction((transaction) => transaction.table(JOBS).insert([job]), { party });
    let standing: Chunk | undefined;
    try {
      await store.put(key, bytes, size);
      const chunk = { key, size, hash: hash.copy().digest('hex') };
      standing = await database.transaction(
        async (transaction) => {
          const files = transaction.table(FILES);
          const row = await files.first({ id }, { only: ['chunks'], lock: 'change' });
          if (!row) throw fileNotFound();
          if (row.chunks[index]) return row.chunks[index];
          await files.update({ id }, { chunks: row.chunks.with(index, chunk) });
          await transaction.table(JOBS).delete({ id: job.id });
          return chunk;
        },
        { party },
      );
      return standing;
    } finally {
      if (standing?.key !== key) {
        await database.transaction(
          (transaction) => transaction.table(JOBS).update({ id: job.id }, { dueAt: dueIn(0) }),
          { party },
        );
      }
    }
  }
}

async function* hashed(bytes: AsyncIterable<Uint8Array>, hash: Hash): AsyncGenerator<Uint8Array> {
  for await (const piece of bytes) {
    hash.update(piece);
    yield piece;
  }
}

function wrongSize(announced: number, sent: number): ObjectsmithError {
  return new ObjectsmithError(
    sent > announced ? 'PAYLOAD_TOO_LARGE' : 'INVALID_REQUEST',
    `${announced} bytes were announced, and ${sent > announced ? 'more' : `only ${sent}`} are sent.`,
  );
}

function fixed(): ObjectsmithError {
  const message =
    'Other bytes have arrived here already, and a file never changes. Upload a new one.';
  return new ObjectsmithError('RESOURCE_CONFLICT', message);
}
