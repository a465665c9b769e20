import { writeHandler, type CoreParts, type Handlers } from '@objectsmith/feature';
import type { PACKAGE_ROUTES } from '@objectsmith/spec';

export function packageHandlers({ protocol }: CoreParts): Handlers<keyof typeof PACKAGE_ROUTES> {
  return {
    listPackages: ({ query }) => protocol.listPackages(query),
    getPackage: ({ params }) => protocol.getPackage(params.id),
    listPackageItems: ({ params }) => protocol.items.ofPackage(params.id),
    exportPackage: ({ caller, params }) => protocol.exportPackage(caller, params.id),
    listCommits: ({ params, query }) => protocol.listCommits(params.id, query.limit),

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
