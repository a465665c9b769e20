import type { CommitChanges, CommitRow, Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { Run } from '../change-set.js';
import type { ItemOutcome } from '../plan/item-outcomes.js';
import type { Proposal } from '../write-path/propose.js';

const NO_CHANGES: CommitChanges = {
  items: [],
  packages: [],
  storage: [],
  drafts: [],
  cleanups: {},
};

/** Writes the commit and each item's history, and gives the commit's id. */
export async function recordCommit(
  run: Run & { session: Transaction },
  proposal: Proposal,
  outcomes: readonly ItemOutcome[],
  cleanups: Record<string, Json>,
): Promise<string> {
  const { session, actor, now } = run;
  const { changeSet, items, packages, drafts, binding, next } = proposal;
  const commits = session.table('metadataCommit');
  // Code packages that change together land together. Each one's log gets a commit, and the first holds the whole change.
  const isCode = changeSet.ships === 'code' && !changeSet.uninstall && !changeSet.undoes;
  const logs = isCode && packages.length > 0 ? packages.map(({ id }) => id) : [changeSet.packageId];
  const ids = logs.map(() => newId());
  const logOf = ({ before, after }: ItemOutcome): number =>
    Math.max(0, logs.indexOf((after ?? before)?.packageId ?? null));
  const messageOf = (log: number): string => {
    const manifest = isCode ? next.registry.packages.get(logs[log] ?? '')?.manifest : undefined;
    return manifest ? `Load ${manifest.id} ${manifest.version} from code` : changeSet.message;
  };

  for (const [log, packageId] of logs.entries()) {
    const parent = await commits.first(
      { packageId },
      { only: ['id'], orderBy: ['revision'], descending: true },
    );
    const keptDrafts = (changeSet.uninstall ?? changeSet.undoes) ? drafts : [];
    const commit: CommitRow = {
      id: ids[log] ?? '',
      revision: next.revision,
      packageId,
      organizationId: null,
      operation: changeSet.undoes ? 'revert' : 'apply',
      revertible: !isCode,
      message: messageOf(log),
      actor,
      parentCommitId: parent?.id ?? null,
      items: outcomes
        .filter((outcome) => logOf(outcome) === log)
        .map(({ type, name, action }) => ({ type, name, action })),
      changes:
        log === 0
          ? { items, packages, storage: binding.changes, drafts: keptDrafts, cleanups }
          : NO_CHANGES,
      createdAt: now,
    };
    await commits.insert([commit]);
  }

  const history = session.table('metadataHistory');
  for (const outcome of outcomes) {
    const { type, name, action, before, after } = outcome;
    const last = await history.first(
      { type, name, organizationId: null },
      { only: ['version'], orderBy: ['version'], descending: true },
    );
    await history.insert([
      {
        type,
        name,
        version: (last?.version ?? 0) + 1,
        op: action,
        metadata: after?.body ?? null,
        hash: after?.hash ?? null,
        packageId: (after ?? before)?.packageId ?? null,
        organizationId: null,
        commitId: ids[logOf(outcome)] ?? '',
        actor,
        message: messageOf(logOf(outcome)),
        ts: now,
      },
    ]);
  }
  return ids[0] ?? '';
}
