import type { Write } from '@objectsmith/metadata-protocol';
import type { PACKAGE_ROUTES } from '@objectsmith/spec';
import type { Handlers, Parts } from '../handler.js';
import { writeRequest, type Incoming } from '../write-request.js';

export function packageHandlers({ protocol }: Parts): Handlers<keyof typeof PACKAGE_ROUTES> {
  const write =
    <Answer>(verb: Write<Answer>) =>
    (request: Incoming & { caller: Parameters<Write<Answer>>[0] }): ReturnType<Write<Answer>> =>
      verb(request.caller, writeRequest(request));
  return {
    listPackages: ({ query }) => protocol.listPackages(query),
    getPackage: ({ params }) => protocol.getPackage(params.id),
    listPackageItems: ({ params }) => protocol.items.ofPackage(params.id),
    exportPackage: ({ caller, params }) => protocol.exportPackage(caller, params.id),
    listCommits: ({ params, query }) => protocol.listCommits(params.id, query.limit),

    createPackage: write(protocol.createPackage),
    updatePackage: write(protocol.updatePackage),
    enablePackage: write(protocol.enablePackage),
    disablePackage: write(protocol.disablePackage),
    publishPackage: write(protocol.publishPackage),
    publishPackageDrafts: write(protocol.publishPackageDrafts),
    discardPackageDrafts: write(protocol.discardPackageDrafts),
    revertStoredPackage: write(protocol.revertStoredPackage),
    revertCommit: write(protocol.revertCommit),
    rollbackToPackageCommit: write(protocol.rollbackToPackageCommit),
    duplicatePackage: write(protocol.duplicatePackage),
    reassignOrphanedMetadata: write(protocol.reassignOrphanedMetadata),
    deletePackage: write(protocol.deletePackage),
  };
}
