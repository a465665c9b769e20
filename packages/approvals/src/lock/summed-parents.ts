import { remember } from '@objectsmith/core';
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
