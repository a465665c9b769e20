import type { Page, Query } from '@objectsmith/spec';
import type { Field, Model } from '../fields/model.js';
import { api } from '../server/client.js';
import type { Workspace } from '../session/workspace.js';

/** A page of records with some of their fields, and the titles of what their lookups point to. */
export function readRecords(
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
  return api.queryRecords({
    object: model.name,
    body: { ...query, fields: [...new Set(names)], expand: Object.fromEntries(expand) },
  });
}
