import { itemRow, type ItemRow, type Registry } from '@objectsmith/registry';
import { adaptItem, expandViews } from '@objectsmith/spec';

/** A protocol 17 row as the environment would hold it. A container of views becomes several rows. */
export function inCurrentForm(row: ItemRow, registry: Registry): ItemRow[] {
  const { type } = row;
  return (type === 'view' ? expandViews(row.body) : [row.body]).map((entry) => {
    const name = entry === row.body || typeof entry.name !== 'string' ? row.name : entry.name;
    // A read-only package takes no new item.
    const source = registry.packages.get(row.packageId ?? '')?.source ?? 'authored';
    const holder = registry.served({ type, name }) ?? (source === 'authored' ? row : undefined);
    return itemRow({ type, name }, holder?.packageId ?? null, {
      ...adaptItem(type, entry).body,
      name,
    });
  });
}
