import { UninstallOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { keysOf, packageNamed } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { draftRemovals } from './discard-package-drafts.js';
import { PackageRequestSchema } from './requests.js';
import { readOnlyPackage } from './update-package.js';

/** The change set that removes a package, with every row and draft bound to it. */
export async function uninstall(
  context: ChangeContext,
  packageId: string,
  keepData: boolean,
): Promise<ChangeSet> {
  const { registry } = context.snapshot;
  const before = packageNamed(registry, packageId);
  return {
    packageId,
    message: `Uninstall ${packageId}`,
    items: registry
      .rowsOf(packageId)
      .map(({ layer, row }) => ({ type: row.type, name: row.name, layer, before: row })),
    drafts: await draftRemovals(context, packageId),
    packages: [{ id: packageId, before }],
    origin: { kind: 'uninstall', source: before.source, keepData },
  };
}

/** Uninstalls an authored package, or a code package that has left the config. */
export const deletePackage = defineVerb({
  operation: 'uninstall',
  uninstalls: true,
  request: PackageRequestSchema.extend(UninstallOptionsSchema.shape),
  async intend(context, { packageId, keepData = false }) {
    const record = packageNamed(context.snapshot.registry, packageId);
    const changeSet = await uninstall(context, packageId, keepData);
    const isReadOnly =
      record.source === 'installed' ||
      (record.source === 'code' && context.services.isConfigured(packageId));
    const deleted = keysOf([...(changeSet.items ?? []), ...(changeSet.drafts ?? [])]);
    return {
      changeSet: { ...changeSet, refusal: isReadOnly ? readOnlyPackage(record) : undefined },
      answer: ({ receipt, cleanups }): RouteAnswer<'deletePackage'> => ({
        success: true,
        registryRemoved: true,
        persisted: { deletedCount: deleted.length, deleted, cleanups },
        ...receipt,
      }),
    };
  },
});
