import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { ObjectsmithError } from '@objectsmith/core';
import type { Database } from '@objectsmith/driver-sql';
import { FILE_STORE } from '../tables.js';
import { bucketStore } from './bucket-store.js';
import type { FileStore } from './file-store.js';
import { folderStore } from './folder-store.js';
import type { StorageLocation } from './storage-location.js';

export function storeAt(location: StorageLocation): FileStore {
  return 'folder' in location ? folderStore(location.folder) : bucketStore(location);
}

/** The key for a random name. Its first part keeps any one folder small. */
export function keyOf(name: string): string {
  return `${name.slice(0, 2)}/${name}`;
}

/** Refuses a store that is not the one in which a database has left its mark. */
export async function demandMark(store: FileStore, mark: string): Promise<void> {
  const found = await store.get(mark);
  if (found) {
    // Reading it to its end frees its handle or its connection.
    await buffer(found);
    return;
  }
  throw new ObjectsmithError(
    'SERVICE_UNAVAILABLE',
    "This node's OS_STORAGE_URL is not where the app's files are. All nodes need the same S3 bucket, or a folder that they share.",
    undefined,
    {
      cause: new Error(
        `${store.name} lacks the file "${mark}". Name the right place, or copy all of it here. If the files are lost, create an empty one of that name.`,
      ),
    },
  );
}

/** The way to the store. A node that has another one than the rest would scatter files and miss them, so it gets none. */
export class Shelf {
  /** For work at which a missing key is fault enough. */
  readonly unchecked: FileStore;
  #isChecked = false;

  constructor(location: StorageLocation) {
    this.unchecked = storeAt(location);
  }

  /** The first to ask leaves the mark. */
  async open(database: Database): Promise<FileStore> {
    if (this.#isChecked) return this.unchecked;
    const known = await database.reader.table(FILE_STORE).first();
    await demandMark(this.unchecked, known?.mark ?? (await this.#mark(database)));
    this.#isChecked = true;
    return this.unchecked;
  }

  async #mark(database: Database): Promise<string> {
    const mark = `store-${randomUUID()}`;
    await this.unchecked.put(mark, [], 0);
    const earlier = await database.transaction(async (transaction) => {
      await transaction.takeTurn('file store');
      const row = await transaction.table(FILE_STORE).first();
      if (!row) await transaction.table(FILE_STORE).insert([{ id: 1, mark }]);
      return row?.mark;
    });
    if (earlier !== undefined) await this.unchecked.remove(mark);
    return earlier ?? mark;
  }
}
