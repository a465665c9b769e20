import { exactly } from '../exactly.js';
import { storedChunks } from '../file-row.js';
import type { ByteRange, FileStore } from '../stores/file-store.js';
import type { FileRow } from '../tables.js';

/** A range of a whole file, from the chunks that it lies in. */
export async function* readBytes(
  store: FileStore,
  file: FileRow,
  { start, end }: ByteRange = { start: 0, end: file.size - 1 },
): AsyncGenerator<Uint8Array> {
  let offset = 0;
  for (const { key, size } of storedChunks(file)) {
    const range = { start: Math.max(start - offset, 0), end: Math.min(end - offset, size - 1) };
    offset += size;
    if (range.start > range.end) continue;
    yield* exactly(
      (await store.get(key, range)) ?? [],
      range.end - range.start + 1,
      () => new Error(`${store.name} has lost "${key}", of the file ${file.id}.`),
    );
  }
}
