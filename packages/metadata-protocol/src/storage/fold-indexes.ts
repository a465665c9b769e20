import { STORAGE, type Migration } from '@objectsmith/driver-sql';
import { loadSnapshot } from '@objectsmith/engine';
import { indexesOf } from './indexes.js';

/** Gives the addresses of an older database their indexes without case. Records that differ only in that stay. */
export const foldIndexes: Migration = {
  format: 5,
  former: STORAGE,
  drops: [],
  async run(transaction) {
    const snapshot = await loadSnapshot(transaction);
    const objects = new Set([...snapshot.storage.tables.values()].map(({ object }) => object));
    for (const index of [...objects].flatMap((name) => [...indexesOf(snapshot, name).values()])) {
      if (!index.columns.some(({ isFolded }) => isFolded)) continue;
      const isLax = index.unique && (await transaction.schema.hasDuplicates(index));
      await transaction.schema.addIndex({ ...index, isLax });
    }
  },
};
