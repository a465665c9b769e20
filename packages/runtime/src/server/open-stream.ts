import { Readable } from 'node:stream';
import { JSON_LINES, type Streamed } from '@objectsmith/feature';

/**
 * A streamed answer as the server sends it. Its first chunk is awaited, so that an early failure is an
 * ordinary answer. After that, JSON lines end with the error that `describe` gives, and a file breaks
 * off with its connection, so that no client takes a part for the whole.
 */
export async function openStream(
  { chunks, headers }: Streamed,
  describe: (error: unknown) => unknown,
): Promise<Readable> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first = await iterator.next();
  async function* all(): AsyncGenerator<string | Uint8Array> {
    try {
      for (let next = first; !next.done; next = await iterator.next()) yield next.value;
    } catch (error) {
      const answer = describe(error);
      if (headers['content-type'] !== JSON_LINES) throw error;
      yield `${JSON.stringify(answer)}\n`;
    }
  }
  // A client may have gone before anything is read, and then `all` never starts.
  return Readable.from(all(), { objectMode: false }).once('close', () => void iterator.return?.());
}
