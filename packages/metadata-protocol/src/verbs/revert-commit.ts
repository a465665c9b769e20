import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';
import { keysOf } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { PackageRequestSchema } from './requests.js';
import { commitOf, undoCommits } from './undo-commits.js';

/** Undoes one commit as a new one, and keeps the commits since. */
export const revertCommit = defineVerb({
  operation: 'revert',
  request: PackageRequestSchema.extend({ ...ROUTES.revertCommit.body.shape, commitId: z.string() }),
  async intend(run, { packageId, commitId, message }) {
    const commit = await commitOf(run, packageId, commitId);
    return {
      changeSet: await undoCommits(
        run,
        packageId,
        [commit],
        message ?? `Revert "${commit.message}"`,
        false,
      ),
      answer({ receipt }): RouteAnswer<'revertCommit'> {
        const reverted = keysOf(receipt.plan?.items.filter(({ type }) => type !== 'package') ?? []);
        return {
          success: true,
          revertedCount: reverted.length,
          reverted,
          revertCommitId: receipt.commitId,
          ...receipt,
        };
      },
    };
  },
});
