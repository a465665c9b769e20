import { onFirstRequest, type FeatureWithRoutes } from '@objectsmith/feature';
import type { RulesByType } from '@objectsmith/registry';
import { TRANSFER_ROUTES } from '@objectsmith/spec';
import { mappingRules } from './mappings/mapping-rules.js';

/** Moves records between files and the engine, with a caller's access. */
export const transfer: FeatureWithRoutes<keyof typeof TRANSFER_ROUTES> & {
  types: Pick<RulesByType, 'mapping'>;
} = {
  types: { mapping: mappingRules },
  handlers: (parts) =>
    onFirstRequest(TRANSFER_ROUTES, async () => {
      const { transferHandlers } = await import('./transfer-handlers.js');
      return transferHandlers(parts);
    }),
};
