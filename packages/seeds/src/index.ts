import type { Feature } from '@objectsmith/feature';
import type { Part } from '@objectsmith/metadata-protocol';
import type { RulesByType } from '@objectsmith/registry';
import { loadSeeds, seedsOf } from './load-seeds.js';
import { seedRules } from './seed-rules.js';
import { SEED_RECORDS } from './tables.js';

const part: Part = {
  needsRehearsal: (proposal) => seedsOf(proposal).length > 0,
  async commit(context, proposal) {
    for (const { kind, id } of proposal.changeSet.purge ?? []) {
      if (kind === 'table') await context.store.table(SEED_RECORDS).delete({ tableId: id });
    }
    return { records: await loadSeeds(context, proposal) };
  },
};

/** The records that packages bring along. */
export const seeds: Feature & { types: Pick<RulesByType, 'seed'> } = {
  tables: [SEED_RECORDS],
  types: { seed: seedRules },
  participants: () => [{ prepare: () => part }],
};
