import { onFirstRequest, type FeatureWithRoutes } from '@objectsmith/feature';
import { ANALYTICS_ROUTES } from '@objectsmith/spec';
import { datasetsParticipant } from './changes/participant.js';
import { dashboardRules } from './definition/dashboard-rules.js';
import { datasetRules } from './definition/dataset-rules.js';
import { reportRules } from './definition/report-rules.js';

/** Datasets, and the reports and dashboards that show them. It keeps nothing but those items. */
export const analytics = {
  types: { dataset: datasetRules, report: reportRules, dashboard: dashboardRules },
  participants: () => [datasetsParticipant],
  handlers: (parts) =>
    onFirstRequest(ANALYTICS_ROUTES, async () => {
      const { analyticsHandlers } = await import('./analytics-handlers.js');
      return analyticsHandlers(parts);
    }),
} satisfies FeatureWithRoutes<keyof typeof ANALYTICS_ROUTES>;
