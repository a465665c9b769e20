import { groupBy } from '@objectsmith/core';
import type { CommitRow, HistoryRow } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { CommitContext } from '../change-set.js';
import type { ItemOutcome } from '../plan/item-outcomes.js';
import type { Proposal } from '../write-path/propose.js';

type Writing = CommitContext;

interface Sided {
  before?: { packageId: string | null };
  after?: { packageId: string | null };
}

/**
 * Writes the commit and each item's history. Several packages that land together get a commit each,
 * with their own part of the change; the last one is given back.
 */
export async function recordCommit(
  context: Writing,
  proposal: Proposal,
  outcomes: readonly ItemOutcome[],
  cleanups: Record<string, Json>,
): Promise<Pick<CommitRow, 'id' | 'packageId'>> {
  const { changeSet, items, packages, drafts, binding, next } = proposal;
  const { messages, uninstall, undoes, ships } = changeSet;
  const logOf = (id: string | null): string | null =>
    messages?.has(id) ? id : changeSet.packageId;
  const byLog = <Change extends Sided>(changes: readonly Change[]): Map<string | null, Change[]> =>
    groupBy(changes, ({ before, after }) => logOf((after ?? before)?.packageId ?? null));
  const parts = {
    items: byLog(items),
    storage: byLog(binding.changes),
    outcomes: byLog(outcomes),
    packages: groupBy(packages, ({ id }) => logOf(id)),
    credentials: groupBy(
      proposal.credentials.filter(({ state }) => state === 'active'),
      ({ flow }) => logOf(next.registry.served({ type: 'flow', name: flow })?.packageId ?? null),
    ),
  };
  const logs = [...new Set([...(messages?.keys() ?? []), changeSet.packageId])].filter((id) =>
    Object.values(parts).some((part) => part.has(id)),
  );

  const commits = context.store.table('metadataCommit');
  let id = '';
  for (const packageId of logs) {
    const parent = await commits.first(
      { packageId },
      { only: ['id'], orderBy: ['revision'], descending: true },
    );
    const own = parts.outcomes.get(packageId) ?? [];
    const rotated = new Set(parts.credentials.get(packageId)?.map(({ flow }) => flow));
    for (const { type, name } of own) if (type === 'flow') rotated.delete(name);
    const commit: CommitRow = {
      id: (id = newId()),
      revision: next.revision,
      packageId,
      organizationId: null,
      operation: undoes ? 'revert' : 'apply',
      revertible: ships !== 'code' || uninstall !== undefined || undoes !== undefined,
      message: messages?.get(packageId) ?? changeSet.message,
      actor: context.actor,
      parentCommitId: parent?.id ?? null,
      items: [
        ...own.map(({ type, name, action }) => ({ type, name, action })),
        ...[...rotated].map((name) => ({ type: 'flow', name, action: 'update' as const })),
      ],
      changes: {
        items: parts.items.get(packageId) ?? [],
        packages: parts.packages.get(packageId) ?? [],
        storage: parts.storage.get(packageId) ?? [],
        drafts: (uninstall ?? undoes) ? drafts : [],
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
  return { id, packageId: logs.at(-1) ?? null };
}

function renamesOf({ renames: { objects, fields } }: Proposal): CommitRow['changes']['renames'] {
  if (objects.size + fields.size === 0) return undefined;
  const byObject = [...fields].map(([name, names]) => [name, Object.fromEntries(names)] as const);
  return { objects: Object.fromEntries(objects), fields: Object.fromEntries(byObject) };
}

/** Adds an item's next version to its history. */
export async function recordHistory(
  { store, actor, now }: Writing,
  outcome: ItemOutcome,
  origin: Pick<HistoryRow, 'commitId' | 'message'>,
): Promise<void> {
  const { type, name, action, before, after } = outcome;
  const history = store.table('metadataHistory');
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
      ts: now,
    },
  ]);
}
