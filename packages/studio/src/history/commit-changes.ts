import type { RouteAnswer } from '@objectsmith/spec';
import type { Change } from '../plan/change.js';
import { t } from '../words/t.js';

export type Commit = RouteAnswer<'listCommits'>['commits'][number];

export function revert(id: string, commit: Commit): Change {
  return {
    title: t('Revert “{message}”', { message: commit.message }),
    description: t('This commit is undone with its data, as a new commit. Later commits stay.'),
    verb: t('Revert'),
    outcome: t('Reverted'),
    takesMessage: true,
    write: (verbs, options) => verbs.revertCommit({ id, commitId: commit.id, ...options }),
  };
}

export function rollBack(id: string, commit: Commit): Change {
  return {
    title: t('Roll back to “{message}”', { message: commit.message }),
    description: t('Every later commit is undone with its data, as one new commit.'),
    verb: t('Roll back'),
    outcome: t('Rolled back'),
    takesMessage: true,
    write: (verbs, { query, body }) =>
      verbs.rollbackToPackageCommit({ id, query, body: { ...body, commitId: commit.id } }),
  };
}
