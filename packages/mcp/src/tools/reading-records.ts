import { FILTER_OPERATORS } from '@objectsmith/core';
import { z } from 'zod';
import { fitPage } from '../answers/fit-page.js';
import { checkValues } from '../arguments/check-values.js';
import { orderOf } from '../arguments/read-sort.js';
import {
  Count,
  Filter,
  Flag,
  Names,
  ObjectName,
  PAGE_SIZE,
  PAGING,
  RecordId,
  Sort,
} from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const SHAPE = {
  fields: Names.optional().describe('The fields to give. By default, all.'),
  expand: Names.optional().describe('Lookups to give as whole records, in place of their ids.'),
};

export const queryRecords = defineTool({
  name: 'query_records',
  title: 'Find records',
  description:
    'Finds records of an object, a page at a time. "total" counts all that match, and "hasMore" says whether pages follow. Name only the fields that you need, and more records fit.',
  route: 'queryRecords',
  effect: 'reads',
  input: {
    object: ObjectName,
    filter: Filter.describe(
      `As in {"status": "open", "amount": {"$gte": 100}}. Operators: ${FILTER_OPERATORS.join(' ')}. Join with {"$or": […]}, {"$and": […]} or {"$not": {…}}. Options go by their value. A path such as "account.name" follows lookups, and {"child_object": {"$some": {…}}} or "$none" asks about children. A date is "2030-12-31", or a token: "{today}", "{7_days_ago}", "{current_month_start}", "{last_quarter_end}".`,
    ),
    sort: Sort.describe(
      'Fields, with "-" before one that descends: "-due,subject". Options sort in their own order.',
    ),
    search: z.string().optional().describe('Words that must all be in its text fields.'),
    ...SHAPE,
    ...PAGING,
    skip: Count.optional(),
    byCodePoint: Flag.describe(
      'Sorts text by code point, which is faster among very many records.',
    ),
  },
  async run({ object, filter, sort, fields, top = PAGE_SIZE, cursor, skip, ...others }, api) {
    const query = {
      where: filter,
      orderBy: orderOf(sort),
      collation: others.byCodePoint ? undefined : 'natural',
      search: others.search,
      fields: fields?.length ? fields : undefined,
      expand: others.expand,
      cursor,
      // A cursor is past what the first page skipped.
      offset: cursor ? undefined : skip,
    };
    const page = await fitPage('records', top, (limit) =>
      api.read('queryRecords', { params: { object }, body: { ...query, limit } }),
    );
    return { warning: checkValues(api, object, filter), ...page };
  },
});

export const getRecord = defineTool({
  name: 'get_record',
  title: 'Read a record',
  description: 'Reads one record by its id.',
  route: 'getRecord',
  effect: 'reads',
  input: { object: ObjectName, id: RecordId, ...SHAPE },
  run: ({ object, id, fields, expand }, api) =>
    api.read('getRecord', {
      params: { object, id },
      query: { select: fields?.length ? fields.join() : undefined, expand: expand?.join() },
    }),
});
