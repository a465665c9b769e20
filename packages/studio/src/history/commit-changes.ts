import type { RouteAnswer } from '@objectsmith/spec';
import type { Change } from '../plan/change.js';

export type Commit = RouteAnswer<'listCommits'>['commits'][number];

export function revert(id: string, commit: Commit): Change {
  return {
    title: `Revert “${commit.message}”`,
    description: 'This commit is undone with its data, as a new commit. Later commits stay.',
    verb: 'Revert',
    outcome: 'Reverted',
    takesMessage: true,
    write: (verbs, options) => verbs.revertCommit({ id, commitId: commit.id, ...options }),
  };
}

export function rollBack(id: string, commit: Commit): Change {
  return {
    title: `Roll back to “${commit.message}”`,
    description: 'Every later commit is undone with its data, as one new commit.',
    verb: 'Roll back',
    outcome: 'Rolled back',
    takesMessage: true,
    write: (verbs, { query, body }) =>
      verbs.rollbackToPackageCommit({ id, query, body: { ...body, commitId: commit.id } }),
  };
}
