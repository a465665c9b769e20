import type { CommitRow } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';
import type { CommitContext } from '../change-set.js';
import { applyStorage } from '../commit/apply-storage.js';
import { recordCommit } from '../commit/record-commit.js';
import { runCleanups, type CleanupReport } from '../commit/run-cleanups.js';
import { settleLegacy } from '../commit/settle-legacy.js';
import { CREDENTIAL_CHANGES, storeCredentials } from '../credentials/credential-ledger.js';
import { needsCommit } from '../plan/item-outcomes.js';
import { loadSeeds } from '../seeds/load-seeds.js';
import type { Planned } from './plan.js';
import type { Proposal } from './propose.js';

export interface Committed {
  /** Absent when nothing that is published changed. */
  made: Pick<CommitRow, 'id' | 'packageId'> | undefined;
  cleanups: CleanupReport['results'];
  /** How many seed records were created or updated. */
  seeded: number;
}

/** Steps 4 and 5: stores everything in the open transaction, and swaps the snapshot once that has committed. */
export async function commit(
  context: CommitContext,
  proposal: Proposal,
  { storage, outcomes }: Planned,
): Promise<Committed> {
  const { store, services, actor, now } = context;
  const { items, drafts, packages, credentials, binding, next, changeSet } = proposal;
  // First, since MySQL cannot add a column once a row is written.
  await applyStorage(context, proposal, storage);
  await store.items.applyDrafts(drafts);
  await storeCredentials(store, credentials);
  const rotated = credentials.filter(({ state }) => state === 'active');
  const changes = [
    rotated,
    items,
    packages,
    binding.changes,
    proposal.endedLegacy,
    ...Object.values(changeSet.imports ?? {}),
  ];
  if (changes.every(({ length }) => length === 0)) {
    return { made: undefined, cleanups: [], seeded: 0 };
  }

  await store.items.apply(items, { updatedAt: now, updatedBy: actor });
  for (const { id, after } of packages) {
    if (after) await store.table('package').put({ id, ...after });
    else await store.table('package').delete({ id });
  }
  const { results: cleanups, undo } = await runCleanups(context, proposal, outcomes);
  const seeded = await loadSeeds(context, proposal);

  const isChange =
    changeSet.undoes !== undefined ||
    items.length + rotated.length > 0 ||
    packages.some(needsCommit);
  // Drafts come back only with the undo of an uninstall, and so do their credentials.
  const kept = (changeSet.uninstall ?? changeSet.undoes) ? credentials : rotated;
  if (kept.length > 0) undo[CREDENTIAL_CHANGES] = kept as unknown as Json;
  const made = isChange ? await recordCommit(context, proposal, outcomes, undo) : undefined;
  await settleLegacy(context, proposal, made?.id);
  await store.table('environment').update({ id: 1 }, { revision: next.revision });
  store.afterCommit(() => services.environment.swap(next));
  return { made, cleanups, seeded };
}
