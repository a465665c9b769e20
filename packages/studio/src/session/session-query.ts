import type { RouteAnswer } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../server/client.js';

export type Session = NonNullable<RouteAnswer<'getSession'>>;

/** Who is signed in; `null` for nobody. */
export const SESSION_QUERY = queryOptions({
  queryKey: ['session'],
  queryFn: () => api.getSession(),
});
