import { ObjectsmithError } from '@objectsmith/core';
import type { StorageEntry, StorageMap } from '@objectsmith/driver-sql';
import { ROUTES, WriteOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { retiredEntries } from '../reads/retired-storage.js';
import { defineVerb } from '../verb.js';

/** Destroys retired storage. It is the only verb that does, and it makes no commit: there is no way back. */
export const purgeRetired = defineVerb({
  operation: 'purge',
  access: 'operator',
  subject: { type: 'storage', name: 'retired' },
  request: WriteOptionsSchema.extend(ROUTES.purgeRetired.body.shape),
  intend({ snapshot: { storage } }, { ids }) {
    const retired = new Map(
      retiredEntries(storage).map(({ table, column }) => [(column ?? table).id, column ?? table]),
    );
    const chosen = [...new Set(ids)].map((id) => {
      const entry = retired.get(id);
      if (!entry) {
        throw new ObjectsmithError('RESOURCE_NOT_FOUND', `No retired storage has the id "${id}".`);
      }
      return entry;
    });
    return {
      changeSet: {
        origin: { kind: 'upkeep' },
        packageId: null,
        message: 'Purge retired storage',
        purge: [...new Set(chosen.flatMap((entry) => withDependents(entry, storage)))],
      },
      answer: (): RouteAnswer<'purgeRetired'> => ({ purged: chosen.length }),
    };
  },
});

/** A table goes with its columns, and a field with the columns that it had before its conversions. */
function withDependents(entry: StorageEntry, storage: StorageMap): StorageEntry[] {
  if (entry.kind === 'table') return [entry, ...storage.columnsOf(entry.id)];
  return entry.superseded
    ? [entry]
    : storage.columnsOf(entry.tableId).filter(({ fieldId }) => fieldId === entry.fieldId);
}
