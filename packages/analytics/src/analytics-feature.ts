import { ObjectsmithError } from '@objectsmith/core';
import type { FeatureWithRoutes } from '@objectsmith/feature';
import type { ANALYTICS_ROUTES } from '@objectsmith/spec';

export const analytics: FeatureWithRoutes<keyof typeof ANALYTICS_ROUTES> = {
  handlers: () => ({
    queryDataset() {
      throw new ObjectsmithError('SERVICE_UNAVAILABLE', 'Datasets do not run yet.');
    },
  }),
};
