import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { RulePlan } from './rules/plan-rules.js';
import { hasReorganized } from './stamps.js';
import { SHARES } from './tables.js';

/** Says in a plan who gains and loses by sharing rules, and destroys the shares of storage that is purged. */
export const sharingParticipant: CommitParticipant = {
  prepare(_context, { purge = [] }) {
    let rules: RulePlan | undefined;
    return {
      async plan(plan, proposal, context) {
        rules = new RulePlan(proposal);
        await rules.begin(context, { all: proposal.requested.some(({ type }) => type === 'seed') });
        return { ...plan, access: [...plan.access, ...(await rules.changes(context))] };
      },
      async commit(context) {
        const tableId = purge.filter(({ kind }) => kind === 'table').map(({ id }) => id);
        if (tableId.length > 0) await context.store.table(SHARES).delete({ tableId });
        // Seeds may have filled units and teams since the plan. A dry run rehearses them, and so comes here too.
        if (!rules || !hasReorganized(context.store)) return {};
        const changes = await rules.changes(context);
        return {
          plan: (plan) => ({
            ...plan,
            access: [...plan.access.filter(({ rule }) => rule === undefined), ...changes],
          }),
        };
      },
    };
  },
};
