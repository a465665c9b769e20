import type { JsonObject, Page, Query } from '@objectsmith/spec';
import { valueOf, type Field, type Model } from '../fields/model.js';
import { titlePathOf } from '../fields/paths.js';
import { api } from '../server/client.js';
import { inShownOrder } from './in-shown-order.js';

interface Title {
  lookup: Field;
  path: string;
}

/**
 * A page of records with some of their fields, and the titles of what their lookups point to. Lists count
 * on full pages, so one that the server ends early is filled up.
 */
export async function readRecords(
  model: Model,
  shown: readonly Field[],
  query: Query,
): Promise<Page> {
  const expand = shown.flatMap(
    ({ name, behind, reference = '' }): [string, { fields: string[] }][] => {
      const target = behind ? undefined : model.linked(reference);
      return target ? [[name, { fields: [target.titleField?.name ?? 'id'] }]] : [];
    },
  );
  // Only the record's own lookups can be expanded. One behind a path gets its title by a longer path.
  const titles = shown.flatMap((lookup): Title[] => {
    const path = lookup.behind && titlePathOf(model, lookup);
    return path ? [{ lookup, path }] : [];
  });
  const names = [...shown, model.titleField, model.byName.get('updated_at')].flatMap(
    (field) => field?.name ?? [],
  );
  const fields = [...new Set([...names, ...titles.map(({ path }) => path)])];
  const body = { ...query, fields, expand: Object.fromEntries(expand) };
  const page = await inShownOrder(model, query.orderBy, (sort) =>
    readWholePage(model, { ...body, ...sort }),
  );
  return { ...page, records: page.records.map((record) => titles.reduce(withTitle, record)) };
}

/** A record with a lookup as if that had been expanded. */
function withTitle(record: JsonObject, { lookup, path }: Title): JsonObject {
  const [id, title = null] = [valueOf(record, lookup), record[path]];
  const key = path.slice(lookup.name.length + 1);
  return title === null ? record : { ...record, [lookup.name]: { id, [key]: title } };
}

async function readWholePage(model: Model, body: Query): Promise<Page> {
  let page = await api.queryRecords({ object: model.name, body });
  while (page.nextCursor && page.records.length < (body.limit ?? 0)) {
    const limit = (body.limit ?? 0) - page.records.length;
    const rest = await api.queryRecords({
      object: model.name,
      body: { ...body, limit, offset: 0, cursor: page.nextCursor, count: false },
    });
    page = { ...rest, total: page.total, records: [...page.records, ...rest.records] };
  }
  return page;
}

/** A record with all of its fields; `null` if it is gone. */
export async function readRecord(model: Model, id: string): Promise<JsonObject | null> {
  const query = { where: { id }, count: false };
  return (await readRecords(model, [...model.byName.values()], query)).records[0] ?? null;
}
