import { hash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { ObjectsmithError, remember } from '@objectsmith/core';
import { travels, type ArchivePart, type Arrival } from '@objectsmith/feature';
import { JOBS } from '@objectsmith/jobs';
import { readBytes } from './downloads/read-bytes.js';
import { exactly } from './exactly.js';
import { isTaken, WAITING_MS } from './file-row.js';
import { discardJob } from './keeping/discard.js';
import { holderOf } from './keeping/holder-of.js';
import { keyOf, type Shelf } from './stores/shelf.js';
import { FILES, type FileRow } from './tables.js';
import { nameAndType } from './uploads/name-and-type.js';

/** An archive has the files that its records hold. What only history or a retired column holds stays behind with those. */
export function filesInArchive(shelf: Shelf): ArchivePart {
  /** Each import has keys of its own, so that clearing up after an earlier one takes none of its bytes. */
  const salts = new WeakMap<Arrival, string>();
  return travels(
    FILES,
    {
      id: 'id',
      organizationId: 'organization',
      name: 'value',
      mimeType: 'value',
      size: 'value',
      contentId: 'value',
      chunkSize: 'value',
      chunks: 'value',
      createdAt: 'value',
      uploadedBy: 'user',
      form: 'value',
      tableId: 'table',
      recordId: 'record',
      recordCreatedAt: 'value',
      fieldId: 'field',
      dueAt: 'value',
    },
    {
      async leave(rows, { store, snapshot }) {
        const held: FileRow[] = [];
        for (const row of rows.filter(isTaken)) {
          if ((await holderOf(store, snapshot.storage, row)) === 'field') held.push(row);
        }
        return held;
      },
      arrive(row, arrival) {
        const { id, name, mimeType, size } = row;
        const contentId = hash('sha1', remember(salts, arrival, () => randomUUID()) + id);
        const chunks = [{ key: keyOf(contentId), size }];
        return {
          ...row,
          ...nameAndType({ filename: name, mimeType }),
          contentId,
          chunkSize: size,
          chunks,
          dueAt: null,
        };
      },
      bytes: {
        read: (row) =>
          Promise.resolve({
            size: row.size,
            stream: Readable.from(readBytes(shelf.unchecked, row), { objectMode: false }),
          }),
        async write({ id, contentId, size }, stream, database) {
          const [store, key] = [await shelf.open(database), keyOf(contentId)];
          // For an import that is killed. It spares the bytes of one that has landed.
          const job = discardJob({ contentId, keys: [key] }, WAITING_MS);
          await database.transaction((transaction) => transaction.table(JOBS).insert([job]));
          const damaged = (): Error =>
            new ObjectsmithError(
              'INVALID_REQUEST',
              `The archive is damaged: the file ${id} is not of the size that it states.`,
            );
          await store.put(key, exactly(stream, size, damaged), size);
        },
        discard: ({ contentId }) => shelf.unchecked.remove(keyOf(contentId)),
      },
    },
  );
}
