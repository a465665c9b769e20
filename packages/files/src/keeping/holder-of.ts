import { column, oneOf, type StorageMap, type Store } from '@objectsmith/driver-sql';
import { decodeValue, type FilePlace } from '@objectsmith/engine';
import { loggedValues } from '@objectsmith/history';
import { holdsFiles } from '@objectsmith/spec';
import { holdsFile } from '../file-row.js';
import type { FileRow } from '../tables.js';
import { columnsOf } from './may-read.js';

/** What keeps a file: its record's `field`, or only a way back, which is a retired column or the record's history. */
export async function holderOf(
  store: Store,
  storage: StorageMap,
  file: FileRow & FilePlace,
): Promise<'field' | 'way back' | undefined> {
  const table = storage.tables.get(file.tableId)?.table;
  const columns = columnsOf(storage, file).filter(({ shape }) => holdsFiles(shape));
  if (table === undefined || columns.length === 0) return undefined;
  const names = columns.map((each) => each.column);
  // The row is read first: a write that commits meanwhile moves a value from there into the log.
  const [row = []] = await store.records.select({
    table,
    columns: names.map((name) => column(name, 'json')),
    guard: oneOf(column('id'), [file.recordId]),
  });
  const holding = columns.filter((_, at) =>
    holdsFile(decodeValue(row[at] ?? null, 'json'), file.id),
  );
  if (holding.length > 0) return holding.some(({ retired }) => !retired) ? 'field' : 'way back';
  for await (const value of loggedValues(store, file, names)) {
    if (holdsFile(value, file.id)) return 'way back';
  }
  return undefined;
}
