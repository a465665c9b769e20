import { ObjectsmithError, parseJson } from '@objectsmith/core';
import type { Json, Query, RouteQuery } from '@objectsmith/spec';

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
  const { filter, sort, select, expand, search, top, skip, cursor, count, ...equalities } = query;
  const conditions = Object.entries(equalities).map(([field, value]): Json => [
    field,
    Array.isArray(value) ? 'in' : '=',
    value,
  ]);
  if (filter) conditions.push(parseJson(filter, 'The filter', 'INVALID_FILTER'));
  return {
    ...shapeOf({ select, expand }),
    where: conditions,
    orderBy: names(sort)?.map(ordering),
    search,
    limit: top,
    offset: skip,
    cursor,
    count,
  };
}

function ordering(text: string): NonNullable<Query['orderBy']>[number] {
  const [, minus, field, word] = /^(-)?(\w+)(?: +(asc|desc))?$/i.exec(text) ?? [];
  if (!field)
    throw new ObjectsmithError('INVALID_SORT', `"${text}" is not a sort. Write sort=-due,subject.`);
  return { field, order: (minus ?? word?.toLowerCase() === 'desc') ? 'desc' : 'asc' };
}
