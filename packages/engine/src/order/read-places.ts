import { ObjectsmithError } from '@objectsmith/core';
import type { Predicate, Store } from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import { afterPlace, type SortKey } from '../query/cursor.js';
import { storedTerm } from '../query/term.js';
import { isWorded, SORTED_CHARACTERS, type Place } from './natural-order.js';

/** Counting takes a pass of its own, which is spent only on a query that has more matches than this. */
const UNCOUNTED = 150_000;

/** The rows to sort, and what by. The last key is the id. */
export interface Matches {
  store: Store;
  model: ObjectModel;
  /** The rows that the caller may read at all. */
  guard: Predicate;
  where: Predicate;
  keys: readonly SortKey[];
}

/**
 * The place of every match, in batches between which other requests are served. They come in the order
 * of creation, which has an index and which no write changes, so none is met twice.
 */
export async function* readPlaces(matches: Matches): AsyncGenerator<Place[]> {
  const { store, model, guard, where, keys } = matches;
  const walk = ['created_at', 'id']
    .flatMap((name) => model.allFields.get(name) ?? [])
    .map((field) => ({ term: storedTerm(field), descending: false }));
  const orderBy = walk.map(({ term }) => ({ by: term.operand, descending: false }));
  const columns = [
    ...keys.map(({ term }) =>
      isWorded(term)
        ? ({ kind: 'start', of: term.operand, characters: SORTED_CHARACTERS } as const)
        : term.operand,
    ),
    ...orderBy.slice(0, -1).map(({ by }) => by),
  ];
  const source = { table: model.table, columns, guard };
  const after = (row: Place): Predicate[] =>
    afterPlace([...row.slice(keys.length), row[keys.length - 1] ?? null], walk);

  let read = 0;
  for await (const rows of store.records.walk(source, { where, orderBy }, after)) {
    if (read <= UNCOUNTED && read + rows.length > UNCOUNTED) await refuseTooMany(matches);
    read += rows.length;
    yield rows;
  }
}

async function refuseTooMany({ store, model, guard, where }: Matches): Promise<void> {
  const most = LIMITS.naturalRecords;
  if ((await store.records.count(model.table, guard, where)) <= most) return;
  throw new ObjectsmithError(
    'INVALID_SORT',
    `Natural order sorts at most ${most} records. Narrow them down with a filter, or leave out "collation".`,
  );
}
