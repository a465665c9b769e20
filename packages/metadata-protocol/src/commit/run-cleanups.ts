import { own, type Json, type RouteAnswer } from '@objectsmith/spec';
import type { CommitContext } from '../change-set.js';
import type { ItemOutcome } from '../plan/item-outcomes.js';
import type { Proposal } from '../write-path/propose.js';
import { GRANT_CLEANUP, settleGrants } from './settle-grants.js';

export interface CleanupReport {
  results: RouteAnswer<'deletePackage'>['persisted']['cleanups'];
  /** What the commit keeps, so that the clean-ups can be undone. */
  undo: Record<string, Json>;
}

/** Settles what others keep for the packages and catalog items that go or come back. */
export async function runCleanups(
  context: CommitContext,
  proposal: Proposal,
  outcomes: readonly ItemOutcome[],
): Promise<CleanupReport> {
  const { store, services, actor } = context;
  const ended = await settleGrants(services.grants, store, proposal, outcomes);
  const report: CleanupReport = {
    results: [{ name: GRANT_CLEANUP, success: true, removed: ended.length }],
    undo: ended.length > 0 ? { [GRANT_CLEANUP]: ended as unknown as Json } : {},
  };
  for (const cleanup of services.cleanups) {
    const { name } = cleanup;
    for (const { id: packageId, after } of proposal.packages) {
      if (after) continue;
      const { removed, undo } = await cleanup.run({ packageId, actor }, store);
      report.results.push({ name, success: true, removed });
      if (undo !== undefined) report.undo[name] = undo;
    }
    const returns =
      proposal.next.registry.packages.has(proposal.changeSet.packageId ?? '') &&
      proposal.packages.length > 0;
    const undo = (proposal.changeSet.undoes ?? [])
      .map((commit) => own(commit.cleanups, name))
      .findLast((each) => each !== undefined);
    if (returns && undo !== undefined) await cleanup.restore?.(undo, store);
  }
  return report;
}
