import { ENVIRONMENT, PACKAGES, type CommitRow } from '@objectsmith/driver-sql';
import type { CommitContext } from '../change-context.js';
import { applyStorage } from '../commit/apply-storage.js';
import { recordCommit } from '../commit/record-commit.js';
import type { Contribution, Part } from '../participant.js';
import { needsCommit } from '../plan/item-outcomes.js';
import type { Planned } from './plan.js';
import type { Proposal } from './propose.js';

export interface Committed extends Required<Pick<Contribution, 'cleanups' | 'records'>> {
  /** Absent when nothing that is published changed. */
  made: Pick<CommitRow, 'id' | 'packageId'> | undefined;
  contributions: Contribution[];
}

/** Steps 4 and 5: stores everything in the open transaction, and swaps the snapshot once that has committed. */
export async function commit(
  context: CommitContext,
  proposal: Proposal,
  { storage, outcomes }: Planned,
  parts: readonly Part[],
): Promise<Committed> {
  const { store, services, actor, keyId, now } = context;
  const { items, followers, drafts, packages, binding, next, changeSet } = proposal;
  // First, since MySQL cannot add a column once a row is written.
  await applyStorage(context, proposal, storage);
  await store.items.applyDrafts(drafts);
  await store.items.apply([...items, ...followers], { updatedAt: now, updatedBy: actor, keyId });
  for (const { id, after } of packages) {
    if (after) await store.table(PACKAGES).put({ id, ...after });
    else await store.table(PACKAGES).delete({ id });
  }
  const contributions: Contribution[] = [];
  for (const part of parts) contributions.push(await part.commit(context, proposal, outcomes));

  const changesItems = items.length > 0 || contributions.some((each) => each.items?.length);
  const isNewRevision =
    changesItems ||
    packages.length + binding.changes.length > 0 ||
    contributions.some((each) => each.needsRevision);
  const isCommit = changesItems || changeSet.origin.kind === 'undo' || packages.some(needsCommit);
  const made =
    isNewRevision && isCommit
      ? await recordCommit(context, proposal, outcomes, contributions)
      : undefined;
  if (isNewRevision) {
    if (!store.isExclusive) throw new Error('A change of drafts has changed what is published.');
    await store.table(ENVIRONMENT).update({ id: 1 }, { revision: next.revision });
    store.afterCommit(() => services.environment.swap(next));
  }
  return {
    made,
    contributions,
    cleanups: contributions.flatMap(({ cleanups = [] }) => cleanups),
    records: contributions.reduce((sum, { records = 0 }) => sum + records, 0),
  };
}
