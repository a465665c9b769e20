import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { ResolvedField } from '@objectsmith/registry';
import { or } from '@objectsmith/driver-sql';
import type { JsonObject, Query } from '@objectsmith/spec';
import { wallOf } from '../access/policy.js';
import { endOf, knownPath } from '../model/paths.js';
import { Ranking } from '../order/ranking.js';
import type { ReadContext } from '../record-context.js';
import { findRecords } from './find-records.js';

/** A server sends all the rows that are asked for, so a page asks for twice as many as the last one held. */
const FIRST_PAGE = 32;
const PAGE = 250;

export type ExportQuery = Pick<
  Query,
  'where' | 'timeZone' | 'search' | 'fields' | 'expand' | 'orderBy' | 'collation' | 'limit'
>;

/** Every match of a query, read a page at a time as `pages` is consumed. */
export interface ExportScan {
  fields: ResolvedField[];
  /** How many records the pages hold. */
  total: number;
  pages: AsyncIterable<JsonObject[]>;
}

/**
 * Reads what a caller may export: the records that it can read, in the organizations where it holds
 * `allowExport`.
 */
export async function scanForExport(
  context: ReadContext,
  object: string,
  { limit = Infinity, ...query }: ExportQuery,
): Promise<ExportScan> {
  const policy = context.policies.of(context.schema.serve(object));
  policy.demand('export');
  const standings = policy.permitted('export');
  const within = or(...standings.map(wallOf));
  const ranking = new Ranking(true);
  const first = await findRecords(
    context,
    object,
    { ...query, limit: FIRST_PAGE },
    { within, ranking },
  );

  async function* pages(): AsyncGenerator<JsonObject[]> {
    for (let page = first, left = limit; ;) {
      yield page.records.slice(0, left);
      left -= page.records.length;
      if (page.nextCursor === null || left <= 0) return;
      await yieldToOthers();
      const size = Math.min(2 * page.records.length, PAGE);
      const next = { ...query, limit: size, cursor: page.nextCursor, count: false };
      page = await findRecords(context, object, next, { within, ranking });
    }
  }

  // An organization's id tells records apart only where there are several, and means nothing elsewhere.
  const organizations = standings.flatMap(({ organizationIds = [] }) => organizationIds);
  const { allFields } = policy.model;
  const names = query.fields?.length
    ? [...new Set(['id', ...query.fields])]
    : [...allFields.keys()].filter(
        (name) =>
          standings.some(({ hidden }) => !hidden.has(name)) &&
          (name !== 'organization_id' || organizations.length > 1),
      );
  return {
    fields: names.map((name) => ({
      ...endOf(knownPath(name.split('.'), policy.model, context.schema)).field,
      name,
    })),
    total: Math.min(first.total ?? 0, limit),
    pages: pages(),
  };
}
