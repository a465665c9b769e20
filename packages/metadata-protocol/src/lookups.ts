import { ObjectsmithError } from '@objectsmith/core';
import type { PackageRecord, Registry } from '@objectsmith/registry';
import { didYouMean, type ItemKey, type Package, type TypeTable } from '@objectsmith/spec';

/** A type's name, from any of its spellings. */
export function typeNamed(types: TypeTable, spelling: string): string {
  const entry = types.find(spelling);
  if (entry) return entry.type;
  const hint = didYouMean(
    spelling,
    types.all.map(({ type }) => type),
  );
  throw new ObjectsmithError(
    'RESOURCE_NOT_FOUND',
    `There is no metadata type "${spelling}".${hint}`,
  );
}

/** The item that a request names. */
export function keyNamed(types: TypeTable, { type, name }: ItemKey): ItemKey {
  return { type: typeNamed(types, type), name };
}

export function itemNotFound({ type, name }: ItemKey): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no ${type} "${name}".`);
}

export function packageNotFound(id: string): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no package "${id}".`);
}

/** The package that a request names. */
export function packageNamed(registry: Registry, id: string): PackageRecord {
  const record = registry.packages.get(id);
  if (record) return record;
  throw packageNotFound(id);
}

/** A package as the API shows it. */
export function describePackage({
  manifest,
  source,
  enabled,
  published,
  installedAt,
  updatedAt,
}: PackageRecord): Package {
  const status = published ? 'published' : 'installed';
  return {
    manifest,
    source,
    status: enabled ? status : 'disabled',
    enabled,
    writable: source === 'authored',
    installedAt,
    updatedAt,
  };
}

/** Items by type and name alone, each once. */
export function keysOf(items: readonly ItemKey[]): ItemKey[] {
  return [...new Map(items.map(({ type, name }) => [`${type}/${name}`, { type, name }])).values()];
}
