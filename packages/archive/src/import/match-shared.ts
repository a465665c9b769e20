import { column, oneOf, type SqlValue, type Store } from '@objectsmith/driver-sql';
import type { CarriedObject } from '../carried-fields.js';
import type { SharedRecord } from '../manifest.js';
import { sharedKeys } from '../shared-keys.js';
import type { Problems } from './problems.js';

/** Finds the records outside tenancy that lookups point at. `found` gets their ids here, by those of the archive. */
export async function matchShared(
  store: Store,
  carried: CarriedObject,
  records: readonly SharedRecord[],
  found: Map<string, string>,
  problems: Problems,
): Promise<void> {
  const used = new Set(found.values());
  for (const record of records) {
    const id = await twinOf(store, carried, record);
    // Two records that were told apart must not become one.
    if (id !== undefined && !used.has(id)) {
      found.set(record.id, id);
      used.add(id);
      continue;
    }
    const keys = record.keys.map(([name, value]) => `, ${name} ${JSON.stringify(value)}`).join('');
    problems.add(
      `"${carried.object.name}" is shared by all organizations, and has no one record that matches id ${record.id}${keys}.`,
    );
  }
}

/** By its id, or else by the first of its keys that this environment has too. */
async function twinOf(
  store: Store,
  carried: CarriedObject,
  { id, keys }: SharedRecord,
): Promise<string | undefined> {
  const select = (guard: ReturnType<typeof oneOf>): Promise<SqlValue[][]> =>
    store.records.select({ table: carried.table, columns: [column('id')], guard }, { limit: 2 });
  if ((await select(oneOf(column('id'), [id]))).length > 0) return id;
  const values = new Map(keys);
  const key = sharedKeys(carried).find(
    ({ name, columnType }) =>
      typeof values.get(name) === (columnType === 'number' ? 'number' : 'string'),
  );
  if (!key) return undefined;
  const value = values.get(key.name) ?? null;
  const [first, second] = await select(oneOf(column(key.column, key.columnType), [value]));
  return first && !second ? String(first[0]) : undefined;
}
