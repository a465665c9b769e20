import type { UseQueryResult } from '@tanstack/react-query';
import { useDrafted } from '../packages/use-drafted.js';
import { pageOf, type FigurePage } from '../reports/figure-pages.js';

/** Every dashboard and report, with this package's drafts. */
export function usePages(): { pages: FigurePage[] } & Pick<UseQueryResult, 'error'> {
  const [dashboards, reports] = [useDrafted('dashboard'), useDrafted('report')];
  return {
    pages: [
      ...(dashboards.data ?? []).map((each) => pageOf('dashboard', each)),
      ...(reports.data ?? []).map((each) => pageOf('report', each)),
    ],
    error: dashboards.error ?? reports.error,
  };
}
