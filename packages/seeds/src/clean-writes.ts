import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Erasure } from '@objectsmith/feature';
import { own, type Json } from '@objectsmith/spec';
import { SEED_WRITES, type Cells } from './tables.js';

/** Takes erased users out of the values that an undo of seeds puts back, in an organization or, with `null`, outside tenancy. */
export function cleanWrites(erasure: Erasure, organizationId: string | null): Promise<void> {
  const only = ['seq', 'tableId', 'cellsBefore', 'cellsAfter'] as const;
  const query = { where: { organizationId }, only };
  return erasure.each(SEED_WRITES, query, async (writes, store, snapshot) => {
    for (const { seq, tableId, cellsBefore, cellsAfter } of writes) {
      const asStored = JSON.stringify([cellsBefore, cellsAfter]);
      for (const cells of [cellsBefore, cellsAfter]) {
        await cleanCells(erasure, store, snapshot, tableId, cells ?? {});
      }
      if (JSON.stringify([cellsBefore, cellsAfter]) === asStored) continue;
      await store.table(SEED_WRITES).update({ seq }, { cellsBefore, cellsAfter });
    }
  });
}

/** It changes them in place. */
async function cleanCells(
  erasure: Erasure,
  store: Store,
  snapshot: Snapshot,
  tableId: string,
  cells: Cells,
): Promise<void> {
  const columns = snapshot.storage.columnsOf(tableId);
  async function clean(columnId: string, value: Json): Promise<Json> {
    const name = columns.find(({ id }) => id === columnId)?.column ?? columnId;
    return own(await erasure.clean(store, snapshot, tableId, { [name]: value }), name) ?? null;
  }
  for (const cell of Object.values(cells)) {
    const { earlier = {} } = cell;
    cell.value = await clean(cell.column, cell.value);
    for (const [id, value] of Object.entries(earlier)) earlier[id] = await clean(id, value);
  }
}
