import { and, BoundedRows, column, oneOf, type SqlValue } from '@objectsmith/driver-sql';
import { LIMITS, type Page, type Query } from '@objectsmith/spec';
import { decodeCursor, encodeCursor, type SortKey } from '../query/cursor.js';
import { fillPage, pageTooLarge } from '../read/fill-page.js';
import type { Shape } from '../read/shape.js';
import type { ReadContext } from '../record-context.js';
import { startOf, type Place } from './natural-order.js';
import { Ranking } from './ranking.js';
import type { Matches } from './read-places.js';

/** A query that has been checked. */
interface Plan extends Pick<Matches, 'where' | 'keys'> {
  shape: Shape;
  limit: number;
}

/** A page in natural order. The database gives the values to sort by, and then the records that come first. */
export async function findInNaturalOrder(
  context: ReadContext,
  { cursor, offset = 0, count }: Query,
  plan: Plan,
  ranking = new Ranking(),
): Promise<Omit<Page, 'object'>> {
  const { where, keys, shape, limit } = plan;
  const { policy } = shape.projection;
  const guard = policy.rows('read');
  const matches = { store: context.store, model: policy.model, guard, where, keys };
  const after = cursor ? decodeCursor(cursor, signed(keys)).map(startOf) : undefined;
  const { places, total } = await ranking.stretch(matches, { after, offset }, limit + 1);

  const ids = places.slice(0, limit).map((place) => idOf(place, keys));
  const { rows, taken } = await rowsOf(context, plan, ids);
  const records = await fillPage(context, rows, shape);
  const left = rows[records.length];
  const passed = left ? ids.indexOf(shape.projection.stored(left, 'id')) : taken;
  if (context.wholePages && passed < ids.length) throw pageTooLarge();
  const hasMore = passed < places.length;
  const last = hasMore ? places[passed - 1]?.slice(0, keys.length) : undefined;
  return {
    records,
    total: count === false ? undefined : total,
    hasMore,
    nextCursor: last ? encodeCursor(signed(keys), last) : null,
  };
}

/** The rows of as many of the first ids as fit in a page. One that has stopped matching meanwhile is left out. */
async function rowsOf(
  context: ReadContext,
  plan: Plan,
  ids: readonly SqlValue[],
): Promise<{ rows: SqlValue[][]; taken: number }> {
  const { projection } = plan.shape;
  const maxBytes = LIMITS.pageBytes;
  const where = and(oneOf(column('id'), ids), plan.where);
  const rows = await context.store.records.select(projection.source, { where, maxBytes });
  if (new BoundedRows(maxBytes).addAll(rows).isFull) {
    return rowsOf(context, plan, ids.slice(0, rows.length - 1));
  }
  const byId = new Map(rows.map((row) => [projection.stored(row, 'id'), row]));
  return { rows: ids.map((id) => byId.get(id)).filter((row) => !!row), taken: ids.length };
}

function idOf(place: Place, keys: readonly SortKey[]): SqlValue {
  return place[keys.length - 1] ?? null;
}

/** The keys under names of their own, so that a cursor of the other order is refused. */
function signed(keys: readonly SortKey[]): SortKey[] {
  return keys.map((key) => ({ ...key, term: { ...key.term, name: `~${key.term.name}` } }));
}
