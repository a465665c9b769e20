import { demand, demandScope, ObjectsmithError, type Caller } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { definitionOf } from '@objectsmith/registry';
import type { RouteBody } from '@objectsmith/spec';
import type { Dataset } from '../definition/members.js';
import { invalidQuery } from './invalid-query.js';

/** The dataset that a request names or brings. Another tenant's does not exist, and nor does a disabled package's. */
export async function findDataset(
  { environment, protocol }: CoreParts,
  caller: Caller,
  { dataset, datasetName: name, previewDrafts }: Omit<RouteBody<'queryDataset'>, 'selection'>,
): Promise<Dataset> {
  if (dataset) return dataset;
  if (name === undefined) throw invalidQuery('Give a "datasetName", or a "dataset".');
  if (previewDrafts) {
    const access = environment.accessOf(caller);
    demand(access, ['manage_metadata']);
    demandScope(access.key, { scope: 'metadata:read' });
  }
  const key = { type: 'dataset', name };
  const missing = new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no dataset "${name}".`);
  if (await protocol.visibility.hidesItem(caller, key)) throw missing;
  const [draft] = previewDrafts ? await environment.database.reader.items.drafts(key) : [];
  const { registry } = environment.current;
  const row = draft ?? registry.served(key);
  if (!row || !registry.isEnabled(row.packageId)) throw missing;
  const definition = definitionOf(row, 'dataset');
  if (definition) return definition;
  throw invalidQuery(`The dataset "${name}" is malformed. Save it again to see why.`);
}
