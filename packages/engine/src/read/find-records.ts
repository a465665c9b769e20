import { AnswerBudget, ObjectsmithError } from '@objectsmith/core';
import { and, BoundedRows, or, type Predicate } from '@objectsmith/driver-sql';
import { LIMITS, type Page, type Query } from '@objectsmith/spec';
import { knownField } from '../model/object-model.js';
import { findInNaturalOrder } from '../order/find-in-natural-order.js';
import { sortsNaturally } from '../order/natural-order.js';
import type { Ranking } from '../order/ranking.js';
import { criteriaOf, pageSize, type Criteria } from '../query/criteria.js';
import { afterCursor, encodeCursor, type SortKey } from '../query/cursor.js';
import { storedTerm } from '../query/term.js';
import type { ReadContext } from '../record-context.js';
import { fillPage, pageTooLarge } from './fill-page.js';
import { planShape } from './shape.js';

const DEFAULT_PAGE = 100;

interface FindOptions {
  within?: Predicate;
  ranking?: Ranking;
  /** Without it a first page in the database's order is empty. Its total and its expands do not ask again. */
  proof?: Predicate;
}

/** Reads a page of records. It ends early where they are large. */
export async function findRecords(
  context: ReadContext,
  object: string,
  query: Query,
  { within = true, ranking, proof = true }: FindOptions = {},
): Promise<Page> {
  const criteria = criteriaOf(context, object, query);
  const { policy, standings } = criteria;
  const where = and(criteria.where, within);
  const keys = sortKeys(criteria, query);
  const shape = planShape(context, policy, standings, query, {
    keys: keys.map(({ term }) => term),
  });
  const { projection } = shape;
  const limit = pageSize(query, DEFAULT_PAGE);
  const { cursor, offset = 0 } = query;
  if (sortsNaturally(query, keys)) {
    const plan = { where, keys, shape, limit };
    return { object, ...(await findInNaturalOrder(context, query, plan, ranking)) };
  }

  const ranges = cursor ? afterCursor(cursor, keys) : [true];
  const orderBy = keys.map(({ term, descending }) => ({ by: term.operand, descending }));
  const found = new BoundedRows(LIMITS.pageBytes);
  const { rows } = found;
  const hasSeenMore = (): boolean => rows.length > limit || found.isFull;
  for (const range of offset > 0 ? [or(...ranges)] : ranges) {
    const selection = {
      where: and(where, range, proof),
      orderBy,
      limit: limit + 1 - rows.length,
      offset,
      maxBytes: LIMITS.pageBytes - found.bytes,
    };
    found.addAll(await context.store.records.select(projection.source, selection));
    if (hasSeenMore()) break;
  }
  const records = await fillPage(context, hasSeenMore() ? rows.slice(0, -1) : rows, shape);
  const hasMore = records.length < rows.length;
  if (context.wholePages && hasMore && records.length < limit) throw pageTooLarge();
  const last = hasMore ? rows[records.length - 1] : undefined;

  let total: number | undefined;
  if (query.count !== false) {
    const isWhole = !hasMore && !cursor && offset === 0;
    total = isWhole
      ? rows.length
      : await context.store.records.count(policy.model.table, policy.rows('read'), where);
  }
  const place = last && keys.map(({ term }) => projection.stored(last, term.name));
  // A cursor holds the values that were sorted by.
  if (place) new AnswerBudget(LIMITS.pageBytes).spend(place);
  return { object, records, total, hasMore, nextCursor: place ? encodeCursor(keys, place) : null };
}

/** The order asked for, or else that of creation. The id breaks ties, so the order is total. */
function sortKeys(criteria: Criteria, { orderBy = [] }: Query): SortKey[] {
  if (orderBy.length > LIMITS.sortFields) {
    throw new ObjectsmithError(
      'INVALID_SORT',
      `A query sorts by at most ${LIMITS.sortFields} fields.`,
    );
  }
  const { policy, standings } = criteria;
  const byCreation =
    policy.model.allFields.has('created_at') &&
    !standings.some(({ hidden }) => hidden.has('created_at'));
  const asked =
    orderBy.length === 0 && byCreation ? [{ field: 'created_at', order: 'asc' }] : orderBy;
  const keys = asked.map(({ field, order }) => ({
    term: criteria.plainTerm(field, 'INVALID_SORT'),
    descending: order === 'desc',
  }));
  const id = storedTerm(knownField(policy.model, 'id'));
  return [...keys, { term: id, descending: keys.at(-1)?.descending ?? false }];
}
