import { groupBy } from '@objectsmith/core';
import { COMMITS, type CommitRow } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { keyOf } from '@objectsmith/registry';
import type { CommitContext } from '../change-context.js';
import { GAVE_WAY } from '../giving-way/bring-back.js';
import { keysOf } from '../lookups.js';
import type { Contribution } from '../participant.js';
import { itemOutcomes, type ItemOutcome } from '../plan/item-outcomes.js';
import { HISTORY, type HistoryRow } from '../tables.js';
import type { Proposal } from '../write-path/propose.js';

interface Sided {
  before?: { packageId: string | null };
  after?: { packageId: string | null };
}

/**
 * Writes the commit and each item's history. Several packages that land together get a commit each,
 * with their own part of the change; the last one is given back.
 */
export async function recordCommit(
  context: CommitContext,
  proposal: Proposal,
  outcomes: readonly ItemOutcome[],
  contributions: readonly Contribution[],
): Promise<Pick<CommitRow, 'id' | 'packageId'>> {
  const { changeSet, items, packages, drafts, binding, next } = proposal;
  const { messages, origin } = changeSet;
  const cleanups = Object.fromEntries(
    contributions.flatMap(({ kept = {} }) => Object.entries(kept)),
  );
  const logOf = (id: string | null): string | null =>
    messages?.has(id) ? id : changeSet.packageId;
  const byLog = <Change extends Sided>(changes: readonly Change[]): Map<string | null, Change[]> =>
    groupBy(changes, ({ before, after }) => logOf((after ?? before)?.packageId ?? null));
  const parts = {
    items: byLog(items),
    storage: byLog(binding.changes),
    outcomes: byLog(outcomes),
    packages: groupBy(packages, ({ id }) => logOf(id)),
    others: groupBy(keysOf(contributions.flatMap((each) => each.items ?? [])), (key) =>
      logOf(next.registry.served(key)?.packageId ?? null),
    ),
  };
  const logs = [...new Set([...(messages?.keys() ?? []), changeSet.packageId])].filter((id) =>
    Object.values(parts).some((part) => part.has(id)),
  );

  const followedIn = await recordFollowers(context, proposal);
  if (proposal.takesAlong) cleanups[GAVE_WAY] = followedIn;
  const commits = context.store.table(COMMITS);
  let id = '';
  for (const packageId of logs) {
    const parent = await commits.first(
      { packageId },
      { only: ['id'], orderBy: ['revision'], descending: true },
    );
    const own = parts.outcomes.get(packageId) ?? [];
    const listed = new Set(own.map(keyOf));
    const others = parts.others.get(packageId)?.filter((key) => !listed.has(keyOf(key))) ?? [];
    const commit: CommitRow = {
      id: (id = newId()),
      revision: next.revision,
      packageId,
      organizationId: null,
      operation: origin.kind === 'undo' ? 'revert' : 'apply',
      revertible: origin.kind !== 'shipment' || origin.source !== 'code',
      message: messages?.get(packageId) ?? changeSet.message,
      actor: context.actor,
      keyId: context.keyId,
      parentCommitId: parent?.id ?? null,
      items: [
        ...own.map(({ type, name, action }) => ({ type, name, action })),
        ...others.map((key) => ({ ...key, action: 'update' as const })),
      ],
      changes: {
        items: parts.items.get(packageId) ?? [],
        packages: parts.packages.get(packageId) ?? [],
        storage: parts.storage.get(packageId) ?? [],
        drafts: origin.kind === 'uninstall' || origin.kind === 'undo' ? drafts : [],
        renames: renamesOf(proposal),
        cleanups,
      },
      createdAt: context.now,
    };
    await commits.insert([commit]);
    for (const outcome of own) {
      await recordHistory(context, outcome, { commitId: id, message: commit.message });
    }
  }
  for (const { outcome, message } of contributions.flatMap(({ history = [] }) => history)) {
    await recordHistory(context, outcome, { commitId: id, message });
  }
  return { id, packageId: logs.at(-1) ?? null };
}

/** Their commit is in no package's log, so no other tenant sees or undoes it. Undoing the change carries them back. */
async function recordFollowers(
  context: CommitContext,
  { followers, next }: Proposal,
): Promise<string | null> {
  if (followers.length === 0) return null;
  const outcomes = itemOutcomes(context.snapshot.registry, next.registry, followers);
  const [id, message] = [newId(), 'Follow a change to another item'];
  await context.store.table(COMMITS).insert([
    {
      id,
      revision: next.revision,
      packageId: null,
      organizationId: null,
      operation: 'apply',
      revertible: false,
      message,
      actor: context.actor,
      keyId: context.keyId,
      parentCommitId: null,
      items: outcomes.map(({ type, name, action }) => ({ type, name, action })),
      changes: { items: followers, packages: [], storage: [], drafts: [], cleanups: {} },
      createdAt: context.now,
    },
  ]);
  for (const outcome of outcomes) await recordHistory(context, outcome, { commitId: id, message });
  return id;
}

function renamesOf({ renames: { objects, fields } }: Proposal): CommitRow['changes']['renames'] {
  if (objects.size + fields.size === 0) return undefined;
  const byObject = [...fields].map(([name, names]) => [name, Object.fromEntries(names)] as const);
  return { objects: Object.fromEntries(objects), fields: Object.fromEntries(byObject) };
}

/** Adds an item's next version to its history. */
async function recordHistory(
  { store, actor, keyId, now }: CommitContext,
  outcome: ItemOutcome,
  origin: Pick<HistoryRow, 'commitId' | 'message'>,
): Promise<void> {
  const { type, name, action, before, after } = outcome;
  const history = store.table(HISTORY);
  const last = await history.first(
    { type, name, organizationId: null },
    { only: ['version'], orderBy: ['version'], descending: true },
  );
  await history.insert([
    {
      ...origin,
      type,
      name,
      version: (last?.version ?? 0) + 1,
      op: action,
      metadata: after?.body ?? null,
      hash: after?.hash ?? null,
      packageId: (after ?? before)?.packageId ?? null,
      organizationId: null,
      actor,
      keyId,
      ts: now,
    },
  ]);
}
