import type { Transaction } from '@objectsmith/driver-sql';
import type { EndedGrant, Grants } from '@objectsmith/identity';
import type { ItemOutcome } from '../plan/item-outcomes.js';
import type { Proposal } from '../write-path/propose.js';

/** The name under which a commit keeps the grants that it ended. */
export const GRANT_CLEANUP = 'security.package-permissions';

/** The grants that an undo brings back: those that its commits ended, where the item is there again. */
export function returningGrants({ changeSet, next }: Proposal): EndedGrant[] {
  const ended = (changeSet.undoes ?? []).flatMap(
    ({ cleanups }) => (cleanups[GRANT_CLEANUP] ?? []) as unknown as EndedGrant[],
  );
  const undone = new Set((changeSet.items ?? []).map(({ type, name }) => `${type}/${name}`));
  return ended.filter(
    ({ type, row: { name } }) =>
      undone.has(`${type}/${name}`) && next.registry.served({ type, name }),
  );
}

/** Ends the grants of catalog items that go, by whatever verb, and restores those that an undo brings back. */
export async function settleGrants(
  grants: Grants,
  transaction: Transaction,
  proposal: Proposal,
  outcomes: readonly ItemOutcome[],
): Promise<EndedGrant[]> {
  await grants.restore(transaction, returningGrants(proposal));
  return grants.end(
    transaction,
    outcomes.filter((outcome) => !proposal.next.registry.served(outcome)),
  );
}
