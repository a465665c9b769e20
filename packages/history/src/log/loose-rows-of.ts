import { column, LooseRows, oneOf, type LooseRow, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { ENTRIES } from '../tables.js';
import { LoggedTable } from './logged-table.js';
import { forFirst, stepsOf } from './retrace.js';

/** Versions of a table's records, for the engine to judge. A deleted parent counts as it last stood. */
export function looseRowsOf(
  store: Store,
  snapshot: Snapshot,
  table: LoggedTable,
  rows: readonly LooseRow[],
): LooseRows {
  return new LooseRows(store.records, table.entry.table, rows, async (name, ids) => {
    const entry = [...snapshot.storage.tables.values()].find((each) => each.table === name);
    return entry ? lastRowsOf(store, LoggedTable.of(snapshot, entry.id), ids) : [];
  });
}

async function lastRowsOf(store: Store, table: LoggedTable, ids: string[]): Promise<LooseRow[]> {
  const deletes = await store.table(ENTRIES).find(
    { tableId: table.entry.id, action: 'delete' },
    {
      only: ['seq', 'recordId'],
      matching: oneOf(column('record_id'), ids),
      orderBy: ['recordId', 'seq'],
    },
  );
  const rows: LooseRow[] = [];
  for (
    let rest = [...new Map(deletes.map((each) => [each.recordId, each])).values()];
    rest.length > 0;
  ) {
    const { result, taken } = await forFirst(rest, (first, mayGiveUp) =>
      stepsOf(store, table, first, mayGiveUp),
    );
    for (const { before } of result.values()) if (before) rows.push(table.rowOf(before));
    rest = rest.slice(taken);
  }
  return rows;
}
