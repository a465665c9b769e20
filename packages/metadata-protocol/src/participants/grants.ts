import type { EndedGrant } from '@objectsmith/identity';
import { keyOf } from '@objectsmith/registry';
import type { Json } from '@objectsmith/spec';
import { keptBy } from '../kept-by.js';
import type { CommitParticipant } from '../participant.js';
import type { Proposal } from '../write-path/propose.js';

const NAME = 'security.package-permissions';

/** Ends the grants of catalog items that go, by whatever verb, and restores those that an undo brings back. */
export const grantsParticipant: CommitParticipant = {
  prepare: () => ({
    async commit({ store, services: { grants } }, proposal, outcomes) {
      await grants.restore(store, returningGrants(proposal));
      const ended = await grants.end(
        store,
        outcomes.filter((outcome) => !proposal.next.registry.served(outcome)),
      );
      return {
        cleanups: [{ name: NAME, success: true, removed: ended.length }],
        kept: ended.length > 0 ? { [NAME]: ended as unknown as Json } : undefined,
      };
    },
  }),
};

/** The grants that an undo brings back: those that its commits ended, where the item is there again. */
export function returningGrants({ changeSet, next }: Proposal): EndedGrant[] {
  const ended = keptBy(changeSet, NAME).flat() as unknown as EndedGrant[];
  const undone = new Set(changeSet.items?.map(keyOf));
  return ended.filter(
    ({ type, row: { name } }) =>
      undone.has(keyOf({ type, name })) && next.registry.served({ type, name }),
  );
}
