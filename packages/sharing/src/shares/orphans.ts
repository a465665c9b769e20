import {
  and,
  column,
  compare,
  not,
  type Predicate,
  type Store,
  type Transaction,
} from '@objectsmith/driver-sql';
import type { Environment, Snapshot } from '@objectsmith/engine';
import { daysAgo, type JobClock } from '@objectsmith/jobs';
import { LIMITS } from '@objectsmith/spec';
import { is, leadsTo } from '../organization/groups.js';
import { SHARES, type ShareRow } from '../tables.js';

// A share outlives its record, so that a restore brings it back and a delete costs nothing. It opens nothing meanwhile.

const HOUR_MS = 3_600_000;

/** The shares whose record is in a table. */
function standing(table: string): Predicate {
  return { ...leadsTo('record_id', table, 'id', true), alike: ['created_at', 'record_created_at'] };
}

/** Of some shares, those whose record is there. */
export async function withRecords(
  shares: readonly ShareRow[],
  { store, snapshot }: { store: Store; snapshot: Snapshot },
): Promise<ShareRow[]> {
  const kept: ShareRow[] = [];
  for (const tableId of new Set(shares.map((share) => share.tableId))) {
    const entry = snapshot.storage.tables.get(tableId);
    const among = { id: shares.map(({ id }) => id), tableId };
    if (entry) {
      kept.push(...(await store.table(SHARES).find(among, { matching: standing(entry.table) })));
    }
  }
  return kept;
}

/** Deletes the shares of records that leave the trash for good. */
export async function eraseShares(
  transaction: Transaction,
  tableId: string,
  recordIds: readonly string[],
): Promise<void> {
  await transaction.table(SHARES).delete({ tableId, recordId: recordIds });
}

/** Once an hour, notes which shares have lost their records, and deletes those that the trash no longer has after `days`. */
export function sweepOrphans(environment: Environment, days: number): JobClock {
  let sweptAt = 0;
  return async () => {
    if (Date.now() - sweptAt < HOUR_MS) return;
    sweptAt = Date.now();
    const { database, current } = environment;
    const source = { table: SHARES.name, columns: [column('table_id')], guard: true };
    for (const [tableId] of await database.reader.records.select(source, { groups: 1 })) {
      const entry = current.storage.tables.get(String(tableId));
      if (!entry) continue;
      const isThere = standing(entry.table);
      const isNoted = not({ kind: 'null', subject: column('missing_since') });
      const isOver = and(not(isThere), compare(column('missing_since'), '<', daysAgo(days).below));
      const steps: [Predicate, string | null | undefined][] = [
        [and(isNoted, isThere), null],
        [isOver, undefined],
        [and(not(isNoted), not(isThere)), new Date().toISOString()],
      ];
      for (const [test, missingSince] of steps) {
        const matching = and(is('table_id', entry.id), test);
        const options = { only: ['id' as const], matching, limit: LIMITS.records };
        const id = (await database.reader.table(SHARES).find({}, options)).map((row) => row.id);
        if (id.length === 0) continue;
        if (id.length === LIMITS.records) sweptAt = 0;
        await database.transaction((transaction) =>
          missingSince === undefined
            ? transaction.table(SHARES).delete({ id })
            : transaction.table(SHARES).update({ id }, { missingSince }),
        );
      }
    }
  };
}
