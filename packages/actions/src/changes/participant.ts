import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import type { Registry } from '@objectsmith/registry';
import { actionMoves, endpointMoves } from './plan-gains.js';
import { staleCode } from './stale-code.js';

function hasItems(registry: Registry): boolean {
  return registry.list('action').length + registry.list('api').length > 0;
}

/** Says in a plan who gains by actions and endpoints. */
export const actionsParticipant: CommitParticipant = {
  prepare: ({ snapshot: { registry: before } }) => ({
    async plan(plan, proposal, context) {
      const after = proposal.next.registry;
      if (plan.items.length === 0 || !(hasItems(before) || hasItems(after))) return plan;
      return {
        ...plan,
        access: [
          ...plan.access,
          ...(await actionMoves(context, proposal, before, after)),
          ...endpointMoves(before, after),
        ],
        warnings: [...plan.warnings, ...staleCode(before, proposal)],
      };
    },
    commit: () => Promise.resolve({}),
  }),
};
