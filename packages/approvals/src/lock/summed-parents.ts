import { remember } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import { summaryLinks, type Registry } from '@objectsmith/registry';
import { fieldTraits } from '@objectsmith/spec';

/** For each object, its master-detail fields along which a parent adds its records up, with that parent. */
type Links = Map<string, Map<string, string>>;

const known = new WeakMap<Registry, Links>();

/** The parents whose totals an object's records make up, by the fields that lead to them. */
export function summedParents(
  registry: Registry,
  object: string,
): ReadonlyMap<string, string> | undefined {
  return remember(known, registry, () => linksIn(registry)).get(object);
}

/** An object, and the way up to its records: each hop is a table and its column that holds the next id. */
export interface Ancestor {
  object: string;
  tableId: string;
  hops: { table: string; key: string }[];
}

/** An object itself, its summed parents, theirs, and so on. */
export function* summedAncestors(
  snapshot: Snapshot,
  object: string,
  hops: Ancestor['hops'] = [],
): Generator<Ancestor> {
  const { registry, storage } = snapshot;
  const entry = storage.tableOf(object);
  if (!entry || hops.some(({ table }) => table === entry.table)) return;
  yield { object, tableId: entry.id, hops };
  for (const [link, parent] of summedParents(registry, object) ?? []) {
    const key = storage.columnsOf(entry.id).find((each) => each.field === link && !each.retired);
    if (!key) continue;
    yield* summedAncestors(snapshot, parent, [...hops, { table: entry.table, key: key.column }]);
  }
}

function linksIn(registry: Registry): Links {
  const links: Links = new Map();
  for (const parent of registry.objects()) {
    for (const field of parent.fields.values()) {
      const child = field.summaryOperations && registry.object(field.summaryOperations.object);
      if (!child) continue;
      for (const link of summaryLinks(field, parent.name, child)) {
        if (!fieldTraits(link).isOwned) continue;
        remember(links, child.name, () => new Map()).set(link.name, parent.name);
      }
    }
  }
  return links;
}
