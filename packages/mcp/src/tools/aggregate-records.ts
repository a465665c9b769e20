import { ObjectsmithError } from '@objectsmith/core';
import {
  GranularitySchema,
  LIMITS,
  NameSchema,
  type DatasetAnswer,
  type JsonObject,
} from '@objectsmith/spec';
import { z } from 'zod';
import { countThatFits } from '../answers/fit-page.js';
import { checkValues } from '../arguments/check-values.js';
import { orderOf } from '../arguments/read-sort.js';
import { Count, Filter, member, Names, ObjectName, Sort, unquoted } from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const GROUPS = 100;

const Aggregation = z.strictObject({
  function: z.enum(['count', 'count_distinct', 'sum', 'avg', 'min', 'max']),
  field: z.string().optional(),
  alias: z.string().optional().describe('Its name in the answer. By default, as in "sum_amount".'),
});

/** A field or a path as the name of a column. */
const nameOf = (field: string): string => field.replaceAll('.', '_');

export const aggregateRecords = defineTool({
  name: 'aggregate_records',
  title: 'Count and sum records',
  description:
    'Counts, sums or averages all the records that match, as one figure or for each group. "overall" covers every group, also those that are not shown.',
  route: 'queryDataset',
  effect: 'reads',
  input: {
    object: ObjectName,
    filter: Filter.describe('As in query_records.'),
    groupBy: Names.optional().describe(
      `Fields or paths. A date takes a period, as in "created_at:month": ${GranularitySchema.options.join(', ')}.`,
    ),
    aggregations: z
      .preprocess(unquoted, z.array(member(Aggregation)))
      .optional()
      .describe('By default, a count.'),
    sort: Sort.describe('Groups or aggregations, as in "-count".'),
    top: Count.optional().describe(`How many groups to give: ${GROUPS} by default.`),
    skip: Count.optional(),
  },
  async run(
    { object, filter, groupBy = [], aggregations = [], sort, top = GROUPS, skip = 0 },
    api,
  ) {
    if (!NameSchema.safeParse(object).success) {
      throw new ObjectsmithError('OBJECT_NOT_FOUND', `There is no object "${object}".`);
    }
    const dimensions = groupBy.map(dimensionOf);
    const asked =
      aggregations.length > 0 ? aggregations : [Aggregation.parse({ function: 'count' })];
    const measures = asked.map(({ function: aggregate, field = '*', alias }) => ({
      name: alias ?? (field === '*' ? aggregate : `${aggregate}_${nameOf(field)}`),
      aggregate,
      field,
    }));
    const names = [...dimensions, ...measures].map(({ name }) => name);
    const twice = names.find((name, at) => names.indexOf(name) !== at);
    if (twice !== undefined) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `"${twice}" would stand twice in each group. Leave one out, or give it an alias.`,
      );
    }
    const answer = await api.read('queryDataset', {
      body: {
        dataset: { object, filter, dimensions, measures },
        selection: {
          dimensions: dimensions.map(({ name }) => name),
          measures: measures.map(({ name }) => name),
          order: Object.fromEntries(
            orderOf(sort).map(({ field, order }) => [nameOf(field), order]),
          ),
          limit: Math.min(top, LIMITS.records),
          offset: skip,
          timezone: api.timeZone,
          totals: { groupings: [[]] },
        },
      },
    });
    const overall = answer.totals?.[0]?.rows[0];
    const warning =
      checkValues(api, object, filter) ??
      (answer.fields.some(({ mixesCurrencies }) => mixesCurrencies)
        ? 'A figure is null where its records are in several currencies.'
        : undefined);
    if (dimensions.length === 0) return { object, overall, warning };

    const all = groupsOf(answer);
    const groups = all.slice(0, countThatFits(all));
    const end = skip + groups.length;
    const hasMore = end < answer.total;
    const note = hasMore
      ? `These are ${groups.length} of ${answer.total} groups. For the next ones, repeat the call with skip: ${end}.`
      : undefined;
    return { object, overall, warning, groupCount: answer.total, hasMore, note, groups };
  },
});

function dimensionOf(group: string): { name: string; field: string; dateGranularity?: string } {
  const [field = '', dateGranularity] = group.split(':');
  const periods: readonly string[] = GranularitySchema.options;
  if (dateGranularity !== undefined && !periods.includes(dateGranularity)) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `In "${group}", the period must be one of: ${periods.join(', ')}.`,
    );
  }
  return { name: nameOf(field), field, dateGranularity };
}

/** Each group has the values that a filter takes, and the name of a record beside its id. */
function groupsOf({ rows, keys, fields }: DatasetAnswer): JsonObject[] {
  const lookups = fields.filter(({ reference }) => reference !== undefined);
  return rows.map((row, at) => {
    const key = keys[at] ?? {};
    const named = lookups.map(({ name }) => {
      const id = key[name] ?? null;
      return [name, id === null ? null : { id, name: row[name] ?? null }] as const;
    });
    return { ...row, ...key, ...Object.fromEntries(named) };
  });
}
