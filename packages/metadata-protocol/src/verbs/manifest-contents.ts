import { ObjectsmithError } from '@objectsmith/core';
import type { PackageRecord } from '@objectsmith/registry';
import {
  READABLE_PROTOCOLS,
  readManifest,
  type JsonObject,
  type ManifestContents,
  type PackageSource,
} from '@objectsmith/spec';
import intersects from 'semver/ranges/intersects.js';
import type { ChangeContext } from '../change-context.js';
import { invalidMetadata } from '../write-path/plan.js';

type Contents = ManifestContents & { header: NonNullable<ManifestContents['header']> };

/** Takes a manifest apart. Without a sound header nothing more can be said, so that refuses at once. */
export function manifestContents({ services }: ChangeContext, manifest: JsonObject): Contents {
  const contents = readManifest(manifest, services.types);
  const { header } = contents;
  if (!header) throw invalidMetadata(contents.problems);
  const range = header.engines?.protocol;
  if (range !== undefined && !intersects(range, READABLE_PROTOCOLS)) {
    throw new ObjectsmithError(
      'OS_PROTOCOL_INCOMPATIBLE',
      `"${header.id}" needs protocol ${range}, and this runtime reads ${READABLE_PROTOCOLS}.`,
    );
  }
  return { ...contents, header };
}

/** The record of a package that arrives now. */
export function newPackage(
  { now, actor }: ChangeContext,
  manifest: PackageRecord['manifest'],
  source: PackageSource,
): PackageRecord {
  return {
    manifest,
    source,
    enabled: true,
    published: false,
    installedAt: now,
    installedBy: actor,
    updatedAt: now,
  };
}

/** The refusal of an id that is in use. */
export function packageExists(
  { snapshot }: ChangeContext,
  id: string,
): ObjectsmithError | undefined {
  return snapshot.registry.packages.has(id)
    ? new ObjectsmithError('RESOURCE_CONFLICT', `The package "${id}" exists already.`)
    : undefined;
}
