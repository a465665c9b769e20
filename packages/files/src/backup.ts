import { ObjectsmithError } from '@objectsmith/core';
import type { Enclosure } from '@objectsmith/driver-sql';
import { storedChunks } from './file-row.js';
import { demandMark, storeAt } from './stores/shelf.js';
import type { StorageLocation } from './stores/storage-location.js';
import { FILE_STORE, FILES, type FileRow } from './tables.js';

/** Puts the bytes of a backup's files into it. Gives the number of files whose bytes were gone, as after an erasure meanwhile. */
export async function encloseFiles(
  enclosure: Enclosure,
  location: StorageLocation,
): Promise<number> {
  const [mark] = enclosure.valuesOf(FILE_STORE, 'mark');
  if (mark === undefined) return 0;
  const store = storeAt(location);
  await demandMark(store, mark).catch((cause: unknown) => {
    const message = `The backup would lack the app's files. ${String(((cause as Error).cause as Error | undefined)?.message ?? cause)}`;
    throw new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
  });
  let missing = 0;
  for (const text of enclosure.valuesOf(FILES, 'chunks')) {
    let isWhole = true;
    for (const { key } of storedChunks({ chunks: JSON.parse(text) as FileRow['chunks'] })) {
      const bytes = await store.get(key);
      if (bytes) await enclosure.put(key, bytes);
      else isWhole = false;
    }
    if (!isWhole) missing++;
  }
  // Last, so that a store which a restore has not filled does not pass for the right one.
  await enclosure.put(mark, []);
  return missing;
}

/** Puts the bytes that a backup holds into a store. */
export async function extractFiles(enclosure: Enclosure, location: StorageLocation): Promise<void> {
  const store = storeAt(location);
  for (const { key, bytes, size } of enclosure.entries()) await store.put(key, bytes, size);
}
