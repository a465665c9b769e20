import { ObjectsmithError, present } from '@objectsmith/core';
import { defineVerb, shipPackages, type Verb } from '@objectsmith/metadata-protocol';
import {
  ROUTES,
  WriteOptionsSchema,
  type Issue,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import type { z } from 'zod';
import type { NpmRegistry } from './npm/registry-client.js';

const RequestSchema = WriteOptionsSchema.extend(ROUTES.installPackage.body.shape);

/** Installs or upgrades packages. With several, the answer speaks of the last that changed. */
export function installPackage(
  registry: NpmRegistry | undefined,
): Verb<typeof RequestSchema, RouteAnswer<'installPackage'>> {
  return defineVerb({
    operation: 'install',
    looksAhead: true,
    request: RequestSchema,
    gather: async (request) => ({ ...request, manifests: await manifestsOf(request, registry) }),
    async intend(context, { manifests = [], withSampleData, force = false }) {
      const changeSet = {
        ...(await shipPackages(context, manifests, 'installed', force)),
        withSampleData,
      };
      changeSet.refusal = identityRefusal(changeSet.findings?.problems) ?? changeSet.refusal;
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

/** Without a sound id and version, what was sent is no manifest. */
function identityRefusal(problems: readonly Issue[] = []): ObjectsmithError | undefined {
  const issues = problems.filter(
    ({ type, path }) => type === 'package' && (path === 'id' || path === 'version'),
  );
  if (issues.length === 0) return undefined;
  const reasons = issues.map(({ path, message }) => `${path}: ${message}`).join(' ');
  const message = `The manifest is not valid. ${reasons}`;
  return new ObjectsmithError('PLUGIN_MANIFEST_INVALID', message, { issues });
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
