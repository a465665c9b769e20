import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { ObjectsmithError, present } from '@objectsmith/core';
import {
  and,
  BoundedRows,
  or,
  type Predicate,
  type Selection,
  type Source,
  type SqlValue,
  type Store,
} from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';
import { afterPlace, type SortKey } from '../query/cursor.js';
import { FirstPlaces } from './first-places.js';
import { naturalOrder, startOf, type Place } from './natural-order.js';

/** The groups that one statement reads. */
const BATCH = 10_000;

/** A key with the index of its column. Those of the groups' own fields come last. */
type ColumnKey = SortKey & { by: number };

/** What `select` would give if the database knew natural order. Its own order breaks ties. */
export async function groupsInNaturalOrder(
  store: Store,
  source: Source,
  { where, groups, limit, offset, maxBytes }: Required<Omit<Selection, 'lock' | 'orderBy'>>,
  keys: readonly ColumnKey[],
): Promise<SqlValue[][]> {
  const order = naturalOrder(keys);
  const first = new FirstPlaces<{ place: Place; row: SqlValue[] }>(
    (a, b) => order(a.place, b.place),
    offset + limit,
  );
  const walk = keys.slice(keys.length - groups);
  const found = new BoundedRows(maxBytes);
  for (let rest: Predicate = true; ;) {
    const rows = await store.records.select(source, {
      where: and(where, rest),
      groups,
      orderBy: walk,
      limit: BATCH,
      maxBytes: maxBytes - found.bytes,
    });
    if (found.addAll(rows).isFull || found.rows.length > LIMITS.naturalGroups) throw tooMany();
    await first.add(
      rows.map((row) => ({ place: keys.map(({ by }) => startOf(row[by] ?? null)), row })),
    );
    if (rows.length < BATCH) return first.kept.slice(offset).map(({ row }) => row);
    rest = or(...afterPlace(present(rows.at(-1), 'the last group'), walk));
    await yieldToOthers();
  }
}

function tooMany(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_SORT',
    `Natural order sorts at most ${LIMITS.naturalGroups} groups, of ${LIMITS.answerBytes / 1024 / 1024} MB in all. Narrow them down with a filter, or leave out "collation".`,
  );
}
