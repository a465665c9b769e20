import type { PackageHeader } from '@objectsmith/spec';
import type { ItemRules } from './item-rules.js';
import type { Reference } from './references/reference.js';
import type { Registry } from './registry.js';

/** Any version will do: whether it has what is named is checked in any case. */
const ANY_VERSION = '*';

/** A package's header for another environment: its `dependencies` have every package that its items name. */
export function portableHeader(
  rules: ItemRules,
  registry: Registry,
  header: PackageHeader,
): PackageHeader {
  // An item that does nothing needs nothing, nor do words about something, and a capability need not be declared.
  const named = registry
    .list()
    .filter((row) => row.packageId === header.id && !rules.isIdle(row))
    .flatMap((row) => [...rules.referencesOf(row, registry)])
    .filter(({ target, isLoose }) => target.type !== 'capability' && !isLoose)
    .flatMap((reference) => ownerOf(registry, reference) ?? []);
  const missing = [...new Set(named)]
    .filter((id) => id !== header.id && !Object.hasOwn(header.dependencies ?? {}, id))
    .sort()
    .map((id) => [id, ANY_VERSION] as const);
  return missing.length === 0
    ? header
    : { ...header, dependencies: { ...header.dependencies, ...Object.fromEntries(missing) } };
}

/** A field may belong to another package than its object does. */
function ownerOf(registry: Registry, { target, field }: Reference): string | null | undefined {
  const named = field === undefined ? undefined : registry.object(target.name)?.fields.get(field);
  return (named ?? registry.served(target))?.packageId;
}
