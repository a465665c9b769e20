import type { Adaptation } from './adaptation.js';

/** A seed never deletes records here. */
export const replacingSeeds: Adaptation = {
  id: 'replacing-seeds',
  warning: 'The mode "replace" would delete records, so this seed loads as "upsert".',
  apply(type, item) {
    if (type === 'seed' && item.mode === 'replace') item.mode = 'upsert';
  },
};
