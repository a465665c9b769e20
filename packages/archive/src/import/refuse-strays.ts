import { groupBy } from '@objectsmith/core';
import { column, oneOf, type Store } from '@objectsmith/driver-sql';
import type { Arrival, TravellingRows } from '@objectsmith/feature';
import type { JsonObject } from '@objectsmith/spec';
import { damaged } from '../container/read-archive.js';

/**
 * Refuses stored rows that point at anything but their own organization's. A share or a pair of units would otherwise
 * open the records of another tenant, also of one that arrives later.
 */
export async function refuseStrays(
  store: Store,
  { table, roles }: TravellingRows,
  { snapshot, organizationId }: Arrival,
): Promise<void> {
  /** By their ids alone, since a server has no statistics yet of the organization's rows. */
  async function areOwn(target: string, ids: ReadonlySet<string>): Promise<boolean> {
    const found = await store.records.select({
      table: target,
      columns: [column('organization_id')],
      guard: oneOf(column('id'), [...ids]),
    });
    return found.filter(([home]) => home === organizationId).length === ids.size;
  }

  for (const [key, role] of Object.entries(roles)) {
    if (role !== 'record' && typeof role !== 'object') continue;
    const targetOf = ({ tableId }: JsonObject): string | undefined =>
      role === 'record' ? snapshot.storage.tables.get(tableId as string)?.table : role.name;
    for await (const rows of store.table(table).scan({ organizationId })) {
      const pointing = rows.filter((row) => row[key] !== null);
      for (const [target, alike] of groupBy(pointing, targetOf)) {
        const ids = new Set(alike.map((row) => row[key] as string));
        if (target !== undefined && (await areOwn(target, ids))) continue;
        throw damaged(`a row of ${table.name} names in "${key}" something that is not in it`);
      }
    }
  }
}
