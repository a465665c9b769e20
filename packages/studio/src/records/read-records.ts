import type { JsonObject, Page, Query } from '@objectsmith/spec';
import type { Field, Model } from '../fields/model.js';
import { api } from '../server/client.js';
import type { Workspace } from '../session/workspace.js';
import { inShownOrder } from './in-shown-order.js';

/**
 * A page of records with some of their fields, and the titles of what their lookups point to. Lists count
 * on full pages, so one that the server ends early is filled up.
 */
export async function readRecords(
  workspace: Workspace,
  model: Model,
  shown: readonly Field[],
  query: Query,
): Promise<Page> {
  const expand = shown.flatMap(({ name, reference = '' }): [string, { fields: string[] }][] => {
    const target = workspace.may('allowRead', reference) ? workspace.model(reference) : undefined;
    return target ? [[name, { fields: [target.titleField?.name ?? 'id'] }]] : [];
  });
  const names = [...shown, model.titleField, model.byName.get('updated_at')].flatMap(
    (field) => field?.name ?? [],
  );
  const body = { ...query, fields: [...new Set(names)], expand: Object.fromEntries(expand) };
  return inShownOrder(workspace, model, query.orderBy, (sort) =>
    readWholePage(model, { ...body, ...sort }),
  );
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
export async function readRecord(
  workspace: Workspace,
  model: Model,
  id: string,
): Promise<JsonObject | null> {
  const query = { where: { id }, count: false };
  return (
    (await readRecords(workspace, model, [...model.byName.values()], query)).records[0] ?? null
  );
}
