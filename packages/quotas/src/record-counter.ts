import { groupBy } from '@objectsmith/core';
import { column, oneOf, type StorageMap, type Store } from '@objectsmith/driver-sql';
import { deletedIn, type ChangeObserver, type Environment } from '@objectsmith/engine';
import type { Foundation } from '@objectsmith/feature';
import { Stock } from './stock.js';

/** Refuses the creates that would take an organization past its limit of records. */
export function recordCounter(
  { environment, logger }: Foundation,
  limitOf: (organizationId: string) => number,
): ChangeObserver {
  const records = new Stock(
    {
      name: 'stored records',
      told: 'after',
      limitOf,
      count: (organizationId, store = environment.database.readerFor(organizationId)) =>
        countRecords(environment, organizationId, store),
      deletedIn,
      refusal: (limit) => ({
        message: `Your organization may store ${limit} records. Delete some, or ask the operator for a higher limit.`,
        retryAfter: 60,
      }),
    },
    logger,
  );
  let known: StorageMap | undefined;
  return {
    watches: (_registry, _object, action) => action === 'create',
    async rowsChanged(changes) {
      const { storage } = environment.current;
      if (known && known !== storage && bringsBack(known, storage)) records.forget();
      known = storage;
      for (const [organizationId, own] of groupBy(changes, ({ change }) => change.organizationId)) {
        const [first] = own;
        if (!first || organizationId === null) continue;
        // A change of metadata may seed a table that it has just made, and that no count looks at yet.
        const told =
          storage.tables.get(first.change.tableId)?.retired === null ? 'after' : 'before';
        await records.add(first.scene.transaction, organizationId, own.length, told);
      }
    },
    tableChanged: () => Promise.resolve(),
  };
}

/** Whether a removed object has returned, with records that nobody has told of. */
function bringsBack(before: StorageMap, after: StorageMap): boolean {
  return [...after.tables.values()].some(
    ({ id, retired }) => !retired && before.tables.get(id)?.retired,
  );
}

/** Those of removed objects do not count, since the organization cannot delete them. */
async function countRecords(
  environment: Environment,
  organizationId: string,
  { records }: Store,
): Promise<number> {
  const isOwn = oneOf(column('organization_id'), [organizationId]);
  let count = 0;
  for (const { table, retired } of environment.current.storage.tables.values()) {
    if (!retired) count += await records.count(table, isOwn);
  }
  return count;
}
