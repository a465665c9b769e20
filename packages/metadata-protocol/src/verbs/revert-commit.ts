import { COMMITS, type CommitRow } from '@objectsmith/driver-sql';
import { checkDependencies } from '@objectsmith/registry';
import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { keysOf } from '../lookups.js';
import { removesPackage, undoneBy } from '../origin.js';
import { defineVerb } from '../verb.js';
import { PackageRequestSchema } from './requests.js';
import { commitOf, undoCommits } from './undo-commits.js';

/** Undoes one commit as a new one, and keeps the commits since. */
export const revertCommit = defineVerb({
  operation: 'revert',
  request: PackageRequestSchema.extend({ ...ROUTES.revertCommit.body.shape, commitId: z.string() }),
  async intend(context, { packageId, commitId, message }) {
    const commit = await commitOf(context, packageId, commitId);
    const own = await revert(context, commit, message);
    return {
      changeSet: breaksDependencies(context, own)
        ? await withSiblings(context, commit, own, message)
        : own,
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

function revert(
  context: ChangeContext,
  commit: CommitRow,
  message: string | undefined,
): Promise<ChangeSet> {
  return undoCommits(
    context,
    commit.packageId ?? '',
    [commit],
    message ?? `Revert "${commit.message}"`,
    false,
  );
}

function breaksDependencies({ snapshot }: ChangeContext, { packages = [] }: ChangeSet): boolean {
  return (
    [
      ...checkDependencies(
        snapshot.registry.with([], packages),
        new Set(packages.map(({ id }) => id)),
      ),
    ].length > 0
  );
}

/** Packages that had to be upgraded together can only go back together. */
async function withSiblings(
  context: ChangeContext,
  commit: CommitRow,
  own: ChangeSet,
  message: string | undefined,
): Promise<ChangeSet> {
  const siblings = await context.store
    .table(COMMITS)
    .find({ revision: commit.revision }, { orderBy: ['id'] });
  const all: ChangeSet[] = [];
  for (const sibling of siblings) {
    if (sibling.id !== commit.id && sibling.packageId !== null) {
      all.push(await revert(context, sibling, message));
    }
  }
  // A package that arrived in the same change is not removed unasked.
  const together = [...all.filter(({ origin }) => !removesPackage(origin)), own];
  if (own.origin.kind !== 'undo' || own.origin.removesPackage) return own;
  return {
    ...own,
    messages: new Map(together.map((each) => [each.packageId, each.message])),
    items: together.flatMap(({ items = [] }) => items),
    packages: together.flatMap(({ packages = [] }) => packages),
    conflicts: together.flatMap(({ conflicts = [] }) => conflicts),
    origin: {
      ...own.origin,
      commits: together.flatMap(({ origin }) => undoneBy(origin)),
      of: 'shipment',
    },
  };
}
