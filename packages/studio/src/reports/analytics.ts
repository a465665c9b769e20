import type { DashboardDefinition, DatasetDefinition, ReportDefinition } from '@objectsmith/spec';
import { listItems } from '../server/metadata-queries.js';

/** The published dashboards and reports, and the datasets that they read. One from an old database may have any shape. */
export interface Analytics {
  dashboards: DashboardDefinition[];
  reports: ReportDefinition[];
  datasets: DatasetDefinition[];
}

export async function loadAnalytics(): Promise<Analytics> {
  const [dashboards, reports] = await Promise.all([listItems('dashboard'), listItems('report')]);
  const datasets = dashboards.length + reports.length > 0 ? await listItems('dataset') : [];
  return { dashboards, reports, datasets };
}
