import type { FlowRun } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';

export const FLOWS_QUERY = queryOptions({
  queryKey: ['flows'],
  queryFn: async () => (await api.listFlows()).items,
});

export const TRIGGERS: Record<FlowRun['trigger'], string> = {
  manual: 'On request',
  record: 'When a record is written',
  schedule: 'On a schedule',
  inbound: 'By an inbound hook',
};
