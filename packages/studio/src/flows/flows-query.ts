import type { FlowRun } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';
import { t } from '../words/t.js';

export const FLOWS_QUERY = queryOptions({
  queryKey: ['flows'],
  queryFn: async () => (await api.listFlows()).items,
});

export const SCREENS_QUERY = queryOptions({
  queryKey: ['screens'],
  queryFn: () => api.listScreens(),
});

export const TRIGGERS: Record<FlowRun['trigger'], string> = {
  manual: t('On request'),
  record: t('When a record is written'),
  schedule: t('On a schedule'),
  inbound: t('By an inbound hook'),
};
