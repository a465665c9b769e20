import type { CommitParticipant, Proposal } from '@objectsmith/metadata-protocol';
import { keyOf, sameRow, type Registry } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import { DORMANT } from './dormant.js';
import { actionMoves, endpointMoves } from './plan-gains.js';
import { staleCode } from './stale-code.js';

function hasItems(registry: Registry): boolean {
  return registry.list('action').length + registry.list('api').length > 0;
}

/** Says in a plan who gains by actions and endpoints, and wakes the dormant ones that the change touches. */
export const actionsParticipant: CommitParticipant = {
  async prepare({ snapshot: { registry }, store }) {
    const dormant = hasItems(registry) ? await store.table(DORMANT).find({}) : [];
    const stays = (item: ItemKey, { next: { registry: next } }: Proposal): boolean => {
      const row = registry.served(item);
      const home = row?.packageId ?? null;
      return sameRow(row, next.served(item)) && registry.isEnabled(home) === next.isEnabled(home);
    };
    return {
      async plan(plan, proposal, context) {
        const next = proposal.next.registry;
        if (plan.items.length === 0 || !(hasItems(registry) || hasItems(next))) return plan;
        const left = dormant.filter((item) => stays(item, proposal));
        const before = { registry, dormant: new Set(dormant.map(keyOf)) };
        const after = { registry: next, dormant: new Set(left.map(keyOf)) };
        return {
          ...plan,
          access: [
            ...plan.access,
            ...(await actionMoves(context, proposal, before, after)),
            ...endpointMoves(before, after),
          ],
          warnings: [...plan.warnings, ...staleCode(registry, proposal)],
        };
      },
      async commit(context, proposal) {
        for (const item of dormant.filter((each) => !stays(each, proposal))) {
          await context.store.table(DORMANT).delete(item);
        }
        return {};
      },
    };
  },
};
