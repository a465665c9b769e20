import { COMMITS } from '@objectsmith/driver-sql';
import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { defineVerb } from '../verb.js';
import { PackageRequestSchema } from './requests.js';
import { commitOf, isImported, notRevertible, undoCommits } from './undo-commits.js';

/** Returns a package to how it stood after a commit, as one new commit. */
export const rollbackToPackageCommit = defineVerb({
  operation: 'rollback',
  request: PackageRequestSchema.extend(ROUTES.rollbackToPackageCommit.body.shape),
  async intend(context, { packageId, commitId, message }) {
    const target = await commitOf(context, packageId, commitId);
    if (isImported(target)) throw notRevertible(target);
    const later = await context.store
      .table(COMMITS)
      .find(
        { packageId, revision: { above: target.revision } },
        { orderBy: ['revision'], descending: true },
      );
    return {
      changeSet: await undoCommits(
        context,
        packageId,
        later,
        message ?? `Roll back to "${target.message}"`,
        true,
      ),
      answer: ({ receipt }): RouteAnswer<'rollbackToPackageCommit'> => ({
        success: true,
        revertedCommits: later.map(({ id }) => id),
        ...receipt,
      }),
    };
  },
});
