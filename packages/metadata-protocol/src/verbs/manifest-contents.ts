import { ObjectsmithError, remember } from '@objectsmith/core';
import type { PackageRecord } from '@objectsmith/registry';
import {
  headerOf,
  own,
  PackageHeaderSchema,
  READABLE_PROTOCOLS,
  readManifest,
  type JsonObject,
  type ManifestContents,
  type PackageHeader,
  type PackageSource,
} from '@objectsmith/spec';
import intersects from 'semver/ranges/intersects.js';
import type { ChangeContext } from '../change-context.js';
import { invalidMetadata } from '../write-path/issues.js';

interface Contents extends ManifestContents {
  header: NonNullable<ManifestContents['header']>;
  /** Present where the header is malformed. `header` then only stands in for it. */
  refusal: ObjectsmithError | undefined;
}

/** Each pass of a request gets the same bodies, and with them all that has been derived from those. */
const read = new WeakMap<JsonObject, ManifestContents>();

/** Takes a manifest apart. One for another protocol is refused at once, since nothing in it can be judged. */
export function manifestContents(context: ChangeContext, manifest: JsonObject): Contents {
  const contents = remember(read, manifest, () => readManifest(manifest, context.services.types));
  const header = contents.header ?? standInFor(headerOf(manifest), context);
  const refusal = contents.header ? undefined : invalidMetadata(contents.problems);
  const range = header.engines?.protocol;
  if (range !== undefined && !intersects(range, READABLE_PROTOCOLS)) {
    throw new ObjectsmithError(
      'OS_PROTOCOL_INCOMPATIBLE',
      `"${header.id}" needs protocol ${range}, and this runtime reads ${READABLE_PROTOCOLS}.`,
    );
  }
  return { ...contents, header, refusal };
}

/** The sound keys of a malformed header, so that the items can still be judged. */
function standInFor(written: JsonObject, { snapshot }: ChangeContext): Contents['header'] {
  const sound: Partial<PackageHeader> & JsonObject = Object.fromEntries(
    Object.entries(PackageHeaderSchema.shape).flatMap(([key, schema]) => {
      const value = own(written, key);
      return value !== undefined && schema.safeParse(value).success ? [[key, value]] : [];
    }),
  );
  const { id = 'unnamed', version = snapshot.registry.packages.get(id)?.manifest.version } = sound;
  return { ...sound, id, version: version ?? '0.0.0' };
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
