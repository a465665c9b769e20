import { chunks } from '@objectsmith/core';
import {
  and,
  column,
  compare,
  oneOf,
  type Predicate,
  type SqlValue,
  type TableEntry,
} from '@objectsmith/driver-sql';
import type { ErasureRun } from './erasure-run.js';
import { isShared } from './replacement.js';

/** SQLite writes this many rows in a few milliseconds. */
const BATCH = 250;

const [ID, CREATED] = [column('id'), column('created_at')];

/** The ids of an organization's rows that pass a test, in batches. With `null`, those of the rows outside tenancy. */
export async function* walkRecords(
  run: ErasureRun,
  entry: TableEntry,
  organizationId: string | null,
  where: Predicate,
): AsyncGenerator<string[]> {
  const [{ records }, { table }] = [run.reader, entry];
  const guard = oneOf(column('organization_id'), [organizationId]);
  // Only these have the index that starts with the organization.
  const isWalled = !entry.retired && !isShared(run.parts.environment.current, entry);
  if (where === false || (isWalled && organizationId === null)) return;
  const orderBy = [CREATED, ID].map((by) => ({ by, descending: false }));
  const pages = isWalled
    ? records.walk({ table, columns: [ID, CREATED], guard }, { where, orderBy }, following)
    : records.scan({ table, columns: [], guard: and(guard, where) });
  for await (const rows of pages) {
    yield* chunks(
      rows.map(([id]) => String(id)),
      BATCH,
    );
  }
  await run.carryOn();
}

function following([id = null, at = null]: SqlValue[]): Predicate[] {
  return [and(compare(CREATED, '=', at), compare(ID, '>', id)), compare(CREATED, '>', at)];
}
