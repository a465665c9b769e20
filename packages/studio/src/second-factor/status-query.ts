import type { RouteAnswer } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';

export type Status = RouteAnswer<'getTwoFactor'>;

/** How the user's own second factor stands. */
export const STATUS_QUERY = queryOptions({
  queryKey: ['second-factor'],
  queryFn: () => api.getTwoFactor(),
});
