import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';

export const WEBHOOKS_QUERY = queryOptions({
  queryKey: ['webhooks'],
  queryFn: async () => (await api.listWebhooks()).webhooks,
});
