import { groupBy } from '@objectsmith/core';
import { and, column, oneOf } from '@objectsmith/driver-sql';
import type { Eraser } from '@objectsmith/feature';
import { cleanWrites } from './clean-writes.js';
import { SEED_RECORDS, SEED_WRITES } from './tables.js';

export const seedsEraser: Eraser = {
  member: (erasure) => cleanWrites(erasure, erasure.organizationId),
  accounts: (erasure) => cleanWrites(erasure, null),
  /** The ledger names no organization, so its rows are found by the writes that made them, and by their records. */
  async organization(erasure) {
    const { organizationId } = erasure;
    await erasure.each(
      SEED_WRITES,
      { where: { organizationId }, only: ['ledgerId'] },
      (writes, store) =>
        store.table(SEED_RECORDS).delete({ id: writes.map(({ ledgerId }) => ledgerId) }),
    );
    const only = ['id', 'tableId', 'recordId'] as const;
    await erasure.each(SEED_RECORDS, { only }, async (ledger, store, { storage }) => {
      for (const [tableId, rows] of groupBy(ledger, (row) => row.tableId)) {
        const table = storage.tables.get(tableId)?.table;
        if (table === undefined) continue;
        const ids = rows.map(({ recordId }) => recordId);
        const guard = and(
          oneOf(column('id'), ids),
          oneOf(column('organization_id'), [organizationId]),
        );
        const theirs = (
          await store.records.select({ table, columns: [column('id')], guard })
        ).flat();
        const id = rows.filter(({ recordId }) => theirs.includes(recordId)).map((row) => row.id);
        await store.table(SEED_RECORDS).delete({ id });
      }
    });
  },
};
