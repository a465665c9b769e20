import { and, column, not, oneOf, type StorageEntry, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { MAKERS, packageKey } from '@objectsmith/metadata-protocol';
import { definitionOf, keyOf, type DraftRow, type ItemRow } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';

/** The database in one state. */
export interface View {
  parts: CoreParts;
  store: Store;
  snapshot: Snapshot;
}

/** The packages and items that an organization has made. */
export interface Survey {
  /** Those that are installed, published or drafted. */
  present: ItemKey[];
  /** Whether another organization depends on one, or something that stays. */
  stays: (key: ItemKey) => boolean;
}

/** All that an organization has ever made, whether or not it is still there. */
export function madeBy(store: Store, organizationId: string): Promise<ItemKey[]> {
  return store.table(MAKERS).find({ organizationId }, { only: ['type', 'name'] });
}

/** Finds out which of an organization's packages and items can go with it. */
export async function surveyMetadata(view: View, organizationId: string): Promise<Survey> {
  const { store, snapshot, parts } = view;
  const { registry } = snapshot;
  const made = await madeBy(store, organizationId);
  if (made.length === 0) return { present: [], stays: () => false };
  const drafts: DraftRow[] = await store.items.drafts({});
  const rows = [...registry.list(), ...drafts];
  const packages = [...registry.packages];
  const there = new Set([...rows, ...packages.map(([id]) => packageKey(id))].map(keyOf));
  const present = made.filter((key) => there.has(keyOf(key)));
  const going = new Set(present.map(keyOf));

  const held = present.flatMap((key) => storageOf(snapshot, key).map((entry) => ({ key, entry })));
  const entries = held.map(({ entry }) => entry);
  const used = await usedByOthers(view, organizationId, entries);
  for (const { key, entry } of held) if (used.includes(entry)) going.delete(keyOf(key));

  const needsOf = (row: ItemRow): ItemKey[] => [
    ...(row.packageId === null ? [] : [packageKey(row.packageId)]),
    ...parts.protocol.rules
      .referencesOf(row, registry)
      .flatMap(({ target, field = '', isLoose }) => {
        if (isLoose) return [];
        const object = target.type === 'object' ? registry.object(target.name) : undefined;
        return [target, object?.fields.get(field)?.declaredIn ?? target];
      }),
  ];
  const needs = [
    ...rows.map((row) => ({ by: keyOf(row), keys: needsOf(row) })),
    ...packages.map(([id, { manifest }]) => ({
      by: keyOf(packageKey(id)),
      keys: Object.keys(manifest.dependencies ?? {}).map(packageKey),
    })),
  ];
  for (let size = -1; size !== going.size;) {
    size = going.size;
    for (const { by, keys } of needs) {
      if (!going.has(by)) for (const key of keys) going.delete(keyOf(key));
    }
  }
  return { present, stays: (key) => !going.has(keyOf(key)) };
}

/** The table of an object, or the columns of an extension. */
function storageOf({ registry, storage }: Snapshot, key: ItemKey): StorageEntry[] {
  const extension = definitionOf(registry.served(key), 'object_extension');
  const table = storage.tableOf(extension?.extend ?? (key.type === 'object' ? key.name : ''));
  if (!table || !extension) return table ? [table] : [];
  return storage
    .columnsOf(table.id)
    .filter(({ field, retired }) => !retired && Object.hasOwn(extension.fields, field));
}

/** The tables and columns in which another organization has something, be it only in its trash. */
export async function usedByOthers(
  { parts, store, snapshot }: View,
  organizationId: string,
  entries: readonly StorageEntry[],
): Promise<StorageEntry[]> {
  const foreign = not(oneOf(column('organization_id'), [organizationId]));
  const used: StorageEntry[] = [];
  for (const entry of entries) {
    const table = entry.kind === 'table' ? entry : snapshot.storage.tables.get(entry.tableId);
    const filled = entry.kind === 'table' || not({ kind: 'null', subject: column(entry.column) });
    if (table && (await store.records.exists(table.table, and(foreign, filled)))) used.push(entry);
  }
  for (const eraser of parts.erasers()) {
    const rest = entries.filter((entry) => !used.includes(entry));
    used.push(...((await eraser.usedByOthers?.({ store, organizationId }, rest)) ?? []));
  }
  return used;
}
