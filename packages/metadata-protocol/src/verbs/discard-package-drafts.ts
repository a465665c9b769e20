import { ObjectsmithError } from '@objectsmith/core';
import type { DraftChange } from '@objectsmith/registry';
import type { RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { keysOf, packageNamed } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { PackageRequestSchema } from './requests.js';

/** The changes that delete all drafts of a package. */
export async function draftRemovals(
  { store }: ChangeContext,
  packageId: string,
): Promise<DraftChange[]> {
  return (await store.items.drafts({ packageId })).map((before) => ({
    type: before.type,
    name: before.name,
    before,
  }));
}

async function discard(context: ChangeContext, packageId: string): Promise<ChangeSet> {
  packageNamed(context.snapshot.registry, packageId);
  return {
    packageId,
    message: 'Discard drafts',
    drafts: await draftRemovals(context, packageId),
    origin: { kind: 'package' },
  };
}

/** Deletes all of a package's drafts. */
export const discardPackageDrafts = defineVerb({
  operation: 'discard',
  request: PackageRequestSchema,
  onlyDrafts: () => true,
  async intend(context, { packageId }) {
    const changeSet = await discard(context, packageId);
    const discarded = keysOf(changeSet.drafts ?? []);
    return {
      changeSet,
      answer: (): RouteAnswer<'discardPackageDrafts'> => ({
        success: true,
        discardedCount: discarded.length,
        discarded,
      }),
    };
  },
});

/** Returns a package to its published state. One that has none keeps its drafts: they are all there is. */
export const revertStoredPackage = defineVerb({
  operation: 'revert',
  request: PackageRequestSchema,
  onlyDrafts: () => true,
  async intend(context, { packageId }) {
    const { registry } = context.snapshot;
    const changeSet = await discard(context, packageId);
    const wasPublished =
      packageNamed(registry, packageId).published ||
      registry.rowsOf(packageId).some(({ layer }) => layer === 'environment');
    if (!wasPublished) {
      const message = `The package "${packageId}" has never been published, so there is nothing to revert to. Discard its drafts instead.`;
      changeSet.refusal = new ObjectsmithError('RESOURCE_CONFLICT', message);
    }
    return { changeSet, answer: (): RouteAnswer<'revertStoredPackage'> => ({ success: true }) };
  },
});
