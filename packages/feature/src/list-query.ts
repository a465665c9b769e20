import { ObjectsmithError, parseJson, parseRequest } from '@objectsmith/core';
import { QuerySchema, ROUTES, type Json, type Query, type RouteQuery } from '@objectsmith/spec';

const names = (text: string | undefined): string[] | undefined =>
  text
    ?.split(',')
    .map((name) => name.trim())
    .filter(Boolean);

/** `select` and `expand` as the engine takes them. */
export function shapeOf({
  select,
  expand,
}: RouteQuery<'getRecord'>): Pick<Query, 'fields' | 'expand'> {
  return { fields: names(select), expand: names(expand) };
}

/** A list's query string as the engine takes it. */
export function listQuery(query: RouteQuery<'listRecords'>): Query {
  const { filter, timeZone, sort, collation, search, top, skip, cursor, count } = query;
  const { groupBy, aggregations } = query;
  const conditions: Json[] = [];
  for (const [field, value] of Object.entries(query)) {
    if (Object.hasOwn(ROUTES.listRecords.query.shape, field)) continue;
    conditions.push([field, Array.isArray(value) ? 'in' : '=', value]);
  }
  if (filter) conditions.push(parseJson(filter, 'The filter', 'INVALID_FILTER'));
  return {
    where: conditions,
    timeZone,
    orderBy: sort?.startsWith('[') ? fromJson(sort, 'orderBy') : names(sort)?.map(ordering),
    groupBy:
      groupBy === undefined ? undefined : parseRequest(QuerySchema.shape.groupBy, names(groupBy)),
    aggregations: aggregations === undefined ? undefined : fromJson(aggregations, 'aggregations'),
    collation,
    search,
    limit: top,
    offset: skip,
    cursor,
    count,
    fields: names(query.select),
    expand: names(query.expand),
  };
}

/** A part of a query that stands in a query string as JSON. */
function fromJson<Key extends 'orderBy' | 'aggregations'>(text: string, key: Key): Query[Key] {
  return parseRequest(QuerySchema, { [key]: parseJson(text, `"${key}"`, 'INVALID_REQUEST') })[key];
}

function ordering(text: string): NonNullable<Query['orderBy']>[number] {
  const [, minus, field, word] = /^(-)?([\w.]+)(?: +(asc|desc))?$/i.exec(text) ?? [];
  if (!field) {
    throw new ObjectsmithError('INVALID_SORT', `"${text}" is not a sort. Write sort=-due,subject.`);
  }
  return { field, order: (minus ?? word?.toLowerCase() === 'desc') ? 'desc' : 'asc' };
}
