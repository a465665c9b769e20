import type { ColumnEntry, Store, StorageMap, TableEntry } from '@objectsmith/driver-sql';
import type { RouteAnswer } from '@objectsmith/spec';
import { countRows } from '../plan/count-rows.js';

/** The retired tables, and the retired columns of all tables. */
export function retiredEntries(storage: StorageMap): { table: TableEntry; column?: ColumnEntry }[] {
  return [...storage.tables.values()].flatMap((table) => [
    ...(table.retired ? [{ table }] : []),
    ...storage.columnsOf(table.id).flatMap((column) => (column.retired ? [{ table, column }] : [])),
  ]);
}

/** What is hidden and kept, oldest first, with how much it holds. */
export async function listRetired(
  store: Store,
  storage: StorageMap,
): Promise<RouteAnswer<'listRetired'>> {
  const items: RouteAnswer<'listRetired'>['items'] = [];
  for (const { table, column } of retiredEntries(storage)) {
    const { id, retired } = column ?? table;
    items.push({
      id,
      object: table.object,
      field: column?.field,
      type: column?.shape.type,
      reason: column?.superseded ? 'converted' : 'removed',
      rows: await countRows(store, undefined, table, column),
      retiredAt: retired?.at ?? '',
    });
  }
  return { items: items.sort((a, b) => a.retiredAt.localeCompare(b.retiredAt)) };
}
