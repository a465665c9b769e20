import type { SqlValue, Table } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';

/** A system table of which only the names of the columns are known. */
export type AnyTable = Table<Record<string, SqlValue>>;

/** Every system table, apart from some. So a feature's new table is erased without a word from it. */
export function systemTables(
  { environment }: CoreParts,
  except: readonly Table[] = [],
): AnyTable[] {
  return environment.database.tables.filter((table) => !except.includes(table));
}

/** The same, as far as their rows belong to organizations. */
export function tenantTables(parts: CoreParts, except: readonly Table[] = []): AnyTable[] {
  return systemTables(parts, except).filter(({ columns }) => 'organizationId' in columns);
}
