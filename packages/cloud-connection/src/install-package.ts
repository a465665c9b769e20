import { ObjectsmithError, present } from '@objectsmith/core';
import { defineVerb, shipPackages, type Verb } from '@objectsmith/metadata-protocol';
import {
  complaints,
  headerOf,
  PackageHeaderSchema,
  ROUTES,
  WriteOptionsSchema,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import type { z } from 'zod';
import type { NpmRegistry } from './npm/registry-client.js';

const RequestSchema = WriteOptionsSchema.extend(ROUTES.installPackage.body.shape);
const IdentitySchema = PackageHeaderSchema.pick({ id: true, version: true });

/** Installs or upgrades packages. With several, the answer speaks of the last that changed. */
export function installPackage(
  registry: NpmRegistry | undefined,
): Verb<typeof RequestSchema, RouteAnswer<'installPackage'>> {
  return defineVerb({
    operation: 'install',
    request: RequestSchema,
    async gather(request) {
      const manifests = await manifestsOf(request, registry);
      for (const manifest of manifests) {
        const { error } = IdentitySchema.safeParse(headerOf(manifest));
        const reasons = (error ? complaints(error) : []).map(
          ({ path, message }) => `${path.join('.')}: ${message}.`,
        );
        if (reasons.length > 0) {
          throw new ObjectsmithError(
            'PLUGIN_MANIFEST_INVALID',
            `The manifest is not valid. ${reasons.join(' ')}`,
          );
        }
      }
      return { ...request, manifests };
    },
    async intend(context, { manifests = [], withSampleData, force = false }) {
      const changeSet = {
        ...(await shipPackages(context, manifests, 'installed', force)),
        withSampleData,
      };
      return {
        changeSet,
        answer({ receipt, records, made }) {
          const { id, before, after } = present(
            changeSet.packages?.findLast((change) => !made || change.id === made.packageId),
            'a package',
          );
          const { version } = present(after, 'its new version').manifest;
          return {
            manifestId: id,
            version,
            upgradedFrom: before?.manifest.version ?? null,
            seeded: records,
            ...receipt,
          };
        },
      };
    },
  });
}

async function manifestsOf(
  request: z.output<typeof RequestSchema>,
  registry: NpmRegistry | undefined,
): Promise<JsonObject[]> {
  const { manifest, manifests, packageId, versionId = 'latest' } = request;
  if ([manifest, manifests, packageId].filter((given) => given !== undefined).length !== 1) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Give one of "manifest", "manifests" and "packageId".',
    );
  }
  if (packageId === undefined) return manifests ?? (manifest ? [manifest] : []);
  if (!registry) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'This server fetches no packages. Set OS_PACKAGE_REGISTRY, or send the manifest.',
    );
  }
  const { fetchManifest } = await import('./npm/fetch-manifest.js');
  return [await fetchManifest(registry, packageId, versionId)];
}
