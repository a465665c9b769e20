import type { CommitRow } from '@objectsmith/driver-sql';
import { checkDependencies } from '@objectsmith/registry';
import { ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';
import type { ChangeSet, Run } from '../change-set.js';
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
    const own = await revert(run, commit, message);
    return {
      changeSet: breaksDependencies(run, own) ? await withSiblings(run, commit, own, message) : own,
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

function revert(run: Run, commit: CommitRow, message: string | undefined): Promise<ChangeSet> {
  return undoCommits(
    run,
    commit.packageId ?? '',
    [commit],
    message ?? `Revert "${commit.message}"`,
    false,
  );
}

function breaksDependencies({ snapshot }: Run, { packages = [] }: ChangeSet): boolean {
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
  run: Run,
  commit: CommitRow,
  own: ChangeSet,
  message: string | undefined,
): Promise<ChangeSet> {
  const siblings = await run.session
    .table('metadataCommit')
    .find({ revision: commit.revision }, { orderBy: ['id'] });
  const all: ChangeSet[] = [];
  for (const sibling of siblings) {
    if (sibling.id !== commit.id && sibling.packageId !== null) {
      all.push(await revert(run, sibling, message));
    }
  }
  // A package that arrived in the same change is not removed unasked.
  const together = [...all.filter(({ uninstall }) => !uninstall), own];
  if (own.uninstall) return own;
  return {
    ...own,
    messages: new Map(together.map((each) => [each.packageId, each.message])),
    items: together.flatMap(({ items = [] }) => items),
    packages: together.flatMap(({ packages = [] }) => packages),
    conflicts: together.flatMap(({ conflicts = [] }) => conflicts),
    undoes: together.flatMap(({ undoes = [] }) => undoes),
    ships: 'installed',
  };
}
