import { ObjectsmithError } from '@objectsmith/core';
import { LIMITS, own, type JsonObject } from '@objectsmith/spec';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { z } from 'zod';
import { checkIntegrity, invalidPackage, readTarball } from './read-tarball.js';
import { download, registryFailed, type NpmRegistry } from './registry-client.js';

const NPM_NAME = /^(@[a-z0-9][\w.~-]{0,213}\/)?[a-z0-9][\w.~-]{0,213}$/;

const ListingSchema = z.object({
  'dist-tags': z.record(z.string(), z.string()).optional(),
  versions: z.record(
    z.string(),
    z.object({ dist: z.object({ tarball: z.string(), integrity: z.string().optional() }) }),
  ),
});

/** The manifest of the npm package that a tag names, or of the newest one in a range. */
export async function fetchManifest(
  registry: NpmRegistry,
  name: string,
  wanted: string,
): Promise<JsonObject> {
  if (!NPM_NAME.test(name)) {
    throw invalidPackage(`"${name.slice(0, 214)}" is not an npm package name.`);
  }
  const notFound = (what: string): ObjectsmithError =>
    new ObjectsmithError('RESOURCE_NOT_FOUND', `The package registry has no ${what}.`);

  const listing = await download(
    registry,
    name.replace('/', '%2f'),
    'application/vnd.npm.install-v1+json, application/json',
    LIMITS.manifestBytes,
  );
  if (!listing) throw notFound(`package "${name}"`);
  const { versions, 'dist-tags': tags } = parseListing(listing);
  const dist = own(
    versions,
    own(tags, wanted) ?? maxSatisfying(Object.keys(versions), wanted) ?? '',
  )?.dist;
  if (!dist) throw notFound(`version of "${name}" that matches "${wanted}"`);

  const tarball = await download(
    registry,
    dist.tarball,
    'application/octet-stream',
    LIMITS.manifestBytes,
  );
  if (!tarball) throw notFound(`tarball for "${name}"`);
  checkIntegrity(tarball, dist.integrity);
  return readTarball(tarball);
}

function parseListing(bytes: Buffer): z.infer<typeof ListingSchema> {
  try {
    return ListingSchema.parse(JSON.parse(bytes.toString()));
  } catch (error) {
    throw registryFailed('did not answer as an npm registry does', error);
  }
}
