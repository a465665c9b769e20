import { AnswerBudget, AnswerTooLarge, ObjectsmithError, present } from '@objectsmith/core';
import { BoundedRows } from '@objectsmith/driver-sql';
import { LIMITS, type Page, type Query } from '@objectsmith/spec';
import { groupsInNaturalOrder } from '../order/groups-in-natural-order.js';
import { sortsNaturally } from '../order/natural-order.js';
import { criteriaOf, pageSize } from '../query/criteria.js';
import type { Term } from '../query/term.js';
import { totalTerm } from '../query/total-term.js';
import type { ReadContext } from '../record-context.js';

/** Whether a query asks for groups and totals, not for records. */
export function isAggregate({ groupBy, aggregations }: Query): boolean {
  return Boolean(groupBy?.length) || Boolean(aggregations?.length);
}

/** Counts and sums the records that the caller may read. Each answer holds a group's fields and aliases. */
export async function aggregateRecords(
  context: ReadContext,
  object: string,
  query: Query,
): Promise<Page> {
  const criteria = criteriaOf(context, object, query);
  if (query.expand ?? query.cursor ?? query.fields) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'A query with groups or aggregations takes no "fields", "expand" or "cursor".',
    );
  }
  const termOf = (name: string): Term => criteria.plainTerm(name, 'INVALID_FIELD');
  const groups = (query.groupBy ?? []).map(termOf);
  const terms = [
    ...groups,
    ...(query.aggregations ?? []).map((aggregation) => totalTerm(aggregation, termOf)),
  ];
  const names = terms.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `"${twice}" would stand twice in each answer. Use another alias.`,
    );
  }

  const asked = (query.orderBy ?? []).map(({ field, order }) => {
    if (names.includes(field)) return { by: names.indexOf(field), descending: order === 'desc' };
    criteria.plainTerm(field, 'INVALID_SORT');
    throw new ObjectsmithError(
      'INVALID_SORT',
      `Groups sort by their fields or aliases, and "${field}" is neither.`,
    );
  });
  const { policy, where } = criteria;
  const limit = pageSize(query, LIMITS.records);
  const { offset = 0 } = query;
  const source = {
    table: policy.model.table,
    columns: terms.map(({ operand }) => operand),
    guard: policy.rows('read'),
  };
  const orderBy = [
    ...asked.slice(0, terms.length),
    ...groups.map((_, by) => ({ by, descending: false })),
  ];
  const keys = orderBy.map((key) => ({ ...key, term: present(terms[key.by], 'a sorted term') }));
  const maxBytes = LIMITS.answerBytes;
  const selection = { where, groups: groups.length, orderBy, limit: limit + 1, offset, maxBytes };
  const rows = sortsNaturally(query, keys)
    ? await groupsInNaturalOrder(context.store, source, selection, keys)
    : await context.store.records.select(source, selection);
  const hasMore = rows.length > limit;
  // Groups have no cursor to go on from.
  if (!hasMore && new BoundedRows(LIMITS.answerBytes).addAll(rows).isFull) {
    throw new AnswerTooLarge();
  }
  const records = rows
    .slice(0, limit)
    .map((row) =>
      Object.fromEntries(terms.map((term, at) => [term.name, term.decode(row[at] ?? null)])),
    );
  new AnswerBudget().spend(records);
  return {
    object,
    records,
    total: hasMore || offset > 0 ? undefined : records.length,
    hasMore,
    nextCursor: null,
  };
}
