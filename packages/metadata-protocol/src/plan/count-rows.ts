import {
  and,
  column,
  not,
  oneOf,
  type ColumnEntry,
  type Store,
  type TableEntry,
} from '@objectsmith/driver-sql';

/** The records of a table, or those with a value in one column; for a tenant, only its own. */
export function countRows(
  store: Store,
  confinedTo: string | undefined,
  table: TableEntry,
  entry?: ColumnEntry,
  among?: readonly string[],
): Promise<number> {
  const own = confinedTo === undefined || oneOf(column('organization_id'), [confinedTo]);
  return store.records.count(
    table.table,
    and(
      own,
      !among || oneOf(column('id'), among),
      !entry || not(oneOf(column(entry.column), [null])),
    ),
  );
}
