import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { SESSION_QUERY } from '../session/session-query.js';
import { hasCode, isOutside } from './refusals.js';

/** The cache of what the server said. An answer of 401 makes it ask whether the session has ended, and one of 403 whether the membership has. */
export function createQueryClient(): QueryClient {
  function onError(error: Error): void {
    const ask = (queryKey: readonly unknown[]): void =>
      void queries.invalidateQueries(
        { queryKey, predicate: ({ state }) => state.error !== error },
        { cancelRefetch: false },
      );
    if (hasCode(error, 'UNAUTHENTICATED')) ask(SESSION_QUERY.queryKey);
    if (isOutside(error)) ask(['workspace']);
  }
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // The server may be on this machine, so being offline says nothing about it.
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  return queries;
}
