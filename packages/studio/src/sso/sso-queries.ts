import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';

/** What a stranger is offered. */
export const CHOICES_QUERY = queryOptions({
  queryKey: ['sso', 'choices'],
  queryFn: () => api.getSsoChoices(),
});

/** The providers that the user can connect their account to. */
export const CONNECTIONS_QUERY = queryOptions({
  queryKey: ['sso', 'connections'],
  queryFn: async () => (await api.listSsoConnections()).connections,
});
