import { ObjectsmithError } from '@objectsmith/core';
import { defineVerb, uninstall } from '@objectsmith/metadata-protocol';
import { UninstallOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';

/** Uninstalls a package that was installed. */
export const uninstallPackage = defineVerb({
  operation: 'uninstall',
  uninstalls: true,
  request: UninstallOptionsSchema.extend({ packageId: z.string() }),
  async intend(context, { packageId, keepData = false }) {
    const changeSet = await uninstall(context, packageId, keepData);
    const source = context.snapshot.registry.packages.get(packageId)?.source;
    if (source !== 'installed') {
      changeSet.refusal = new ObjectsmithError(
        'RESOURCE_NOT_FOUND',
        `"${packageId}" was not installed here: it is ${source === 'code' ? 'a code' : 'an authored'} package.`,
      );
    }
    return {
      changeSet,
      answer: ({ receipt, cleanups }): RouteAnswer<'uninstallPackage'> => ({
        manifestId: packageId,
        cleanups,
        ...receipt,
      }),
    };
  },
});
