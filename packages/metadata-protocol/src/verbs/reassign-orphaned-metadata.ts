import type { RouteAnswer } from '@objectsmith/spec';
import { keysOf, packageNamed } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { environmentChange, PackageRequestSchema } from './requests.js';
import { readOnlyPackage } from './update-package.js';

/** Binds the items and drafts that have no package to one. */
export const reassignOrphanedMetadata = defineVerb({
  operation: 'adopt',
  request: PackageRequestSchema,
  async intend(context, { packageId }) {
    const { registry } = context.snapshot;
    const record = packageNamed(registry, packageId);
    const items = registry
      .rowsOf(null)
      .map(({ row }) => environmentChange(context, row, { ...row, packageId }));
    const orphans = await context.store.items.drafts({ packageId: null });
    const drafts = orphans.map((before) => ({
      type: before.type,
      name: before.name,
      before,
      after: { ...before, packageId },
    }));
    const reassigned = keysOf([...items, ...drafts]);
    return {
      changeSet: {
        packageId,
        message: 'Adopt the items without a package',
        items,
        drafts,
        origin: { kind: 'adoption' },
        refusal: record.source === 'authored' ? undefined : readOnlyPackage(record),
      },
      answer: ({ receipt }): RouteAnswer<'reassignOrphanedMetadata'> => ({
        success: true,
        reassignedCount: reassigned.length,
        reassigned,
        ...receipt,
      }),
    };
  },
});
