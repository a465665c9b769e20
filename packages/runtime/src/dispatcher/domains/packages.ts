import { writeHandler, type CoreParts, type Handlers } from '@objectsmith/feature';
import type { PACKAGE_ROUTES } from '@objectsmith/spec';

export function packageHandlers({ protocol }: CoreParts): Handlers<keyof typeof PACKAGE_ROUTES> {
  const { visibility } = protocol;
  return {
    async listPackages({ caller, query }) {
      const all = protocol.listPackages(query).packages;
      const packages = await visibility.packages(caller, all, ({ manifest }) => manifest.id);
      return { packages, total: packages.length };
    },
    listUninstalled: async ({ caller }) => ({
      packages: await visibility.packages(
        caller,
        await protocol.history.uninstalled(),
        ({ id }) => id,
      ),
    }),
    async getPackage({ caller, params }) {
      await visibility.demandPackage(caller, params.id);
      return protocol.getPackage(params.id);
    },
    async listPackageItems({ caller, params }) {
      await visibility.demandPackage(caller, params.id);
      return protocol.items.ofPackage(params.id);
    },
    async exportPackage({ caller, params }) {
      await visibility.demandPackage(caller, params.id);
      return protocol.exportPackage(caller, params.id);
    },
    async listCommits({ caller, params, query }) {
      await visibility.demandPackage(caller, params.id);
      return protocol.listCommits(params.id, query.limit, query.cursor, caller);
    },
    planBoot: ({ caller, query, body }) => protocol.planBoot(caller, { ...body, ...query }),

    createPackage: writeHandler(protocol.createPackage),
    updatePackage: writeHandler(protocol.updatePackage),
    enablePackage: writeHandler(protocol.enablePackage),
    disablePackage: writeHandler(protocol.disablePackage),
    publishPackage: writeHandler(protocol.publishPackage),
    publishPackageDrafts: writeHandler(protocol.publishPackageDrafts),
    discardPackageDrafts: writeHandler(protocol.discardPackageDrafts),
    revertStoredPackage: writeHandler(protocol.revertStoredPackage),
    revertCommit: writeHandler(protocol.revertCommit),
    rollbackToPackageCommit: writeHandler(protocol.rollbackToPackageCommit),
    duplicatePackage: writeHandler(protocol.duplicatePackage),
    reassignOrphanedMetadata: writeHandler(protocol.reassignOrphanedMetadata),
    deletePackage: writeHandler(protocol.deletePackage),
  };
}
