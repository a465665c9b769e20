import { groupBy } from '@objectsmith/core';
import { MAKERS } from '@objectsmith/metadata-protocol';
import { TypeTable, writeManifest } from '@objectsmith/spec';
import { leaveBehind, type Writing } from './writing.js';

/** Writes the metadata that the organization made, as manifests. What is in no package of its own goes into one. */
export async function writePackages(writing: Writing): Promise<void> {
  const { store, snapshot, organizationId, writer, contents } = writing;
  const { registry } = snapshot;
  const types = new TypeTable();
  const made = await store.table(MAKERS).find({ organizationId });
  const own = new Set(made.flatMap(({ type, name }) => (type === 'package' ? name : [])));
  const items = made.flatMap((key) => registry.served(key) ?? []);
  const known = items.filter(({ type }) => types.find(type));
  leaveBehind(writing, "Items of the host's own types.", items.length - known.length);
  const loose = `tenant.${organizationId}`;
  const packages = groupBy(known, ({ packageId }) =>
    packageId !== null && own.has(packageId) ? packageId : loose,
  );
  for (const [id, rows] of packages) {
    const header = registry.packages.get(id)?.manifest ?? { id, version: '1.0.0' };
    await writer.document(`packages/${id}.json`, writeManifest(header, rows, types));
    contents.packages.push(id);
  }
}
