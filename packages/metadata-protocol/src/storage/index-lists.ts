import { column, not, oneOf, STORAGE, type Migration } from '@objectsmith/driver-sql';
import { decodeValue, isListLookup, loadSnapshot, noteMembers } from '@objectsmith/engine';

/** Notes the members of an older database's list lookups, retired ones too. */
export const indexLists: Migration = {
  format: 6,
  former: STORAGE,
  drops: [],
  async run(transaction) {
    const { storage } = await loadSnapshot(transaction);
    for (const { id, table } of storage.tables.values()) {
      for (const entry of storage.columnsOf(id).filter(isListLookup)) {
        const list = column(entry.column);
        const source = { table, columns: [list], guard: not(oneOf(list, [null])) };
        for await (const rows of transaction.records.scan(source)) {
          const lists = rows.map(([key, held = null]) => [key, decodeValue(held, 'json')] as const);
          await noteMembers(transaction, entry, lists, { isNew: true });
        }
      }
    }
  },
};
