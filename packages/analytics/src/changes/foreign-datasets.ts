import type { JudgedItem } from '@objectsmith/core';
import { MAKERS, type ChangeContext, type ChangeSet } from '@objectsmith/metadata-protocol';
import { usesOf } from '../definition/uses.js';

/** A tenant's reports and dashboards that name another tenant's dataset. Their faults would tell what is in it. */
export async function foreignDatasets(
  { store, confinedTo }: ChangeContext,
  { items = [] }: ChangeSet,
): Promise<JudgedItem[]> {
  const named = items.flatMap(({ type, name, after }) =>
    (after ? usesOf(after) : []).flatMap(({ dataset }) =>
      dataset === undefined ? [] : [{ type, name, dataset }],
    ),
  );
  if (confinedTo === undefined || named.length === 0) return [];
  const makers = await store.table(MAKERS).find({ type: 'dataset' });
  const foreign = new Set(
    makers.filter(({ organizationId }) => organizationId !== confinedTo).map(({ name }) => name),
  );
  return named
    .filter(({ dataset }) => foreign.has(dataset))
    .map(({ type, name, dataset }) => ({
      type,
      name,
      reach: `names the dataset "${dataset}", which was not made by your organization`,
    }));
}
