import { staysBehind, type Feature } from '@objectsmith/feature';
import type { RulesByType } from '@objectsmith/registry';
import { ledgerArchive } from './ledger-archive.js';
import { seedRules } from './seed-rules.js';
import { seedsEraser } from './seeds-eraser.js';
import { seedsParticipant } from './seeds-participant.js';
import { SEED_RECORDS, SEED_WRITES } from './tables.js';

/** The records that packages bring along. */
export const seeds: Feature & { types: Pick<RulesByType, 'seed'> } = {
  tables: [SEED_RECORDS, SEED_WRITES],
  archive: [
    ledgerArchive,
    staysBehind('What seeds wrote can be undone only where they wrote it.', SEED_WRITES),
  ],
  types: { seed: seedRules },
  participants: () => [seedsParticipant],
  eraser: () => seedsEraser,
};
